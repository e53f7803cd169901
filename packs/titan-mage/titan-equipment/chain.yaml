name: Chain
type: titanGear
icon: crossed-chains
system:
  price: 5
  description: <p>Iron links, for what rope would not hold. The price is for a foot.</p>
