name: Barrel
type: titanGear
icon: barrel
system:
  price: 100
