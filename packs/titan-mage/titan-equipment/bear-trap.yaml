name: Bear Trap
type: titanGear
icon: wolf-trap
system:
  price: 50
