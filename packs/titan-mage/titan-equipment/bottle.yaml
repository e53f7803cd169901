name: Bottle
type: titanGear
icon: square-bottle
system:
  price: 10
  description: <p>Green glass with a cork, ready to be filled.</p>
