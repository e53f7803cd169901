name: Chain
type: titanGear
icon: crossed-chains
system:
  price: 5
  description: <p>The price is for a foot.</p>
