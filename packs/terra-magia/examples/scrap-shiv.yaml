name: Scrap Shiv
type: weapon
icon: bone-knife
system:
  damage: 1d6
  damageType: stabbing
  stat: swiftness
  price: 10
  description: <p>An example made for this system. It is not from the book.</p>
