name: Sack
type: titanGear
icon: powder-bag
system:
  price: 10
