name: Sack
type: titanGear
icon: powder-bag
system:
  price: 10
  description: <p>Rough cloth, for whatever you find.</p>
