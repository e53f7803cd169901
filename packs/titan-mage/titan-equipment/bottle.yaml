name: Bottle
type: titanGear
icon: square-bottle
system:
  price: 10
