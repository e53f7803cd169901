name: Hammock
type: titanGear
icon: blanket
system:
  price: 100
