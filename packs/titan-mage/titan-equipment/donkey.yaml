name: Donkey
type: titanGear
icon: donkey
system:
  price: 700
  description: <p>It carries a great deal, at a pace of its own choosing.</p>
