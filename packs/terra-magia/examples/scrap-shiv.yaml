name: Scrap Shiv
type: weapon
icon: bone-knife
system:
  damage: 1d6
  damageType: stabbing
  stat: swiftness
  price: 10
  description: <p>A strip of sheet metal with tape round one end.</p>
