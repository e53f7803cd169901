name: Clothes (Jester)
type: titanGear
icon: shirt
system:
  price: 200
