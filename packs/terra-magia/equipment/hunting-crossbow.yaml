name: Hunting Crossbow
type: weapon
icon: crossbow
system:
  price: 220
  damage: 1d8 + 1
  damageType: stabbing
  stat: swiftness
  ranged: true
  range: 30
  twoHanded: true
  ap: 1
  description: <p>Quiet, accurate, and legal almost everywhere.</p>
