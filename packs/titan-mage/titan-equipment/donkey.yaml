name: Donkey
type: titanGear
icon: horse-head
system:
  price: 700
