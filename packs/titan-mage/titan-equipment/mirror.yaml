name: Mirror
type: titanGear
icon: mirror-mirror
system:
  price: 50
