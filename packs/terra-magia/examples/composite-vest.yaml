name: Composite Vest
type: armor
icon: kevlar-vest
system:
  ar: 2
  price: 240
  description: <p>Layers of resin and silk, worn by anyone who expects a bad day.</p>
