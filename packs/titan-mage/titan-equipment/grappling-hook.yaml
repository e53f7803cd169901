name: Grappling Hook
type: titanGear
icon: rope-coil
system:
  price: 100
