name: Clothes (Common)
type: titanGear
icon: shirt
system:
  price: 50
