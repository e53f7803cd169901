name: Axe
type: titanGear
icon: wood-axe
system:
  price: 200
  description: <p>A woodcutter’s tool, for felling and splitting.</p>
