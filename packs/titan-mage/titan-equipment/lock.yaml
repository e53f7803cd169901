name: Lock
type: titanGear
icon: padlock
system:
  price: 100
