name: Oxen
type: titanGear
icon: bison
system:
  price: 1000
