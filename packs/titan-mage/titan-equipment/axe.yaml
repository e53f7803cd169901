name: Axe
type: titanGear
icon: wood-axe
system:
  price: 200
