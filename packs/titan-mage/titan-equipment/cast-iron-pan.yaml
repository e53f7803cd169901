name: Cast Iron Pan
type: titanGear
icon: wok
system:
  price: 50
  description: <p>Black, heavy and never quite washed.</p>
