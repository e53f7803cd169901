name: Prybar
type: titanGear
icon: crowbar
system:
  price: 100
