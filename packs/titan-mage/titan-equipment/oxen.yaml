name: Oxen
type: titanGear
icon: bison
system:
  price: 1000
  description: <p>Slow, patient beasts that will pull almost anything.</p>
