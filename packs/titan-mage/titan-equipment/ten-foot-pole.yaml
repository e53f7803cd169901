name: Ten Foot Pole
type: titanGear
icon: wood-stick
system:
  price: 10
