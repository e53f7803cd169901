name: Clothes (Uniform)
type: titanGear
icon: shirt
system:
  price: 300
