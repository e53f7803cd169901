name: Soap
type: titanGear
icon: soap
system:
  price: 30
