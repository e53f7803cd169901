name: Bell
type: titanGear
icon: ringing-bell
system:
  price: 20
