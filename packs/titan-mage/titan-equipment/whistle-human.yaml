name: Whistle (Human)
type: titanGear
icon: whistle
system:
  price: 50
