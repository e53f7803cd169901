name: Composite Vest
type: armor
icon: kevlar-vest
system:
  ar: 2
  price: 240
  description: <p>An example made for this system. It is not from the book.</p>
