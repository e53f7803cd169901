name: Manacles
type: titanGear
icon: manacles
system:
  price: 50
