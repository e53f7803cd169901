name: Mirror
type: titanGear
icon: mirror-mirror
system:
  price: 50
  description: <p>A palm-sized square of polished steel, good for corners.</p>
