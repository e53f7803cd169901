name: Clothes (Regal)
type: titanGear
icon: cape
system:
  price: 1000
