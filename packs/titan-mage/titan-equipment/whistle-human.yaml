name: Whistle (Human)
type: titanGear
icon: whistle
system:
  price: 50
  description: <p>A shrill tin whistle that carries across a valley.</p>
