name: Ten Foot Pole
type: titanGear
icon: wood-stick
system:
  price: 10
  description: <p>For touching things that you would rather not.</p>
