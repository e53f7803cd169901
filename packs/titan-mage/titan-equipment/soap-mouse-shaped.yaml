name: Soap (mouse shaped)
type: titanGear
icon: seated-mouse
system:
  price: 30
