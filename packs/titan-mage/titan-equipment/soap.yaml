name: Soap
type: titanGear
icon: soap
system:
  price: 30
  description: <p>A plain yellow bar that smells of tallow.</p>
