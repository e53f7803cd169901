name: Coil Pistol
type: weapon
icon: ray-gun
system:
  damage: 1d6 + 1
  damageType: electricity
  ap: 1
  stat: swiftness
  ranged: true
  price: 180
  range: 20
  description: <p>It throws a spark across a street with a sound like a snapped ruler.</p>
