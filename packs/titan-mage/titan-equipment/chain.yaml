name: Chain
type: titanGear
icon: rope-coil
system:
  price: 5
  description: <p>The price is for a foot.</p>
