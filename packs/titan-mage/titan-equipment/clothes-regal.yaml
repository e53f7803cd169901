name: Clothes (Regal)
type: titanGear
icon: shirt
system:
  price: 1000
