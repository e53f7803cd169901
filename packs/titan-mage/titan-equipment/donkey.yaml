name: Donkey
type: titanGear
icon: donkey
system:
  price: 700
