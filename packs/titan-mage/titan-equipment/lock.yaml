name: Lock
type: titanGear
icon: padlock
system:
  price: 100
  description: <p>An iron padlock with one key.</p>
