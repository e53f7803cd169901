name: Clothes (Thief)
type: titanGear
icon: shirt
system:
  price: 200
