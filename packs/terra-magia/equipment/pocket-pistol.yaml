name: Pocket Pistol
type: weapon
icon: pistol-gun
system:
  price: 150
  damage: 1d6 + 1
  damageType: stabbing
  stat: swiftness
  ranged: true
  range: 15
  description: <p>Six small shots, in something that does not spoil the line of a coat.</p>
