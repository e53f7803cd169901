name: Ration
type: titanGear
icon: sliced-bread
system:
  price: 20
