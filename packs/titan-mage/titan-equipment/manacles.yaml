name: Manacles
type: titanGear
icon: manacles
system:
  price: 50
  description: <p>Two iron cuffs and a short chain.</p>
