name: Grappling Hook
type: titanGear
icon: grapple
system:
  price: 100
