name: Whistle (Animal)
type: titanGear
icon: flute
system:
  price: 50
