name: Clothes (Uniform)
type: titanGear
icon: corporal
system:
  price: 300
