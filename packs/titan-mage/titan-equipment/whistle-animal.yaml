name: Whistle (Animal)
type: titanGear
icon: flute
system:
  price: 50
  description: <p>People hear only a hiss, and dogs come running.</p>
