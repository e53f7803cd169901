name: Hourglass
type: titanGear
icon: hourglass
system:
  price: 300
  description: <p>Fine sand in blown glass, in a wooden frame.</p>
