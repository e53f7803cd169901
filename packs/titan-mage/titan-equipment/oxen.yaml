name: Oxen
type: titanGear
icon: horse-head
system:
  price: 1000
