name: Flask
type: titanGear
icon: round-bottom-flask
system:
  price: 10
  description: <p>A flat metal bottle that fits inside a coat.</p>
