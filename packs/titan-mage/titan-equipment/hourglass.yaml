name: Hourglass
type: titanGear
icon: hourglass
system:
  price: 300
