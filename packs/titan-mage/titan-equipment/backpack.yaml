name: Backpack
type: titanGear
icon: backpack
system:
  price: 50
