name: Flask
type: titanGear
icon: round-bottom-flask
system:
  price: 10
