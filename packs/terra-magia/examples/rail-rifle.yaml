name: Rail Rifle
type: weapon
icon: steyr-aug
system:
  damage: 1d10 + 2
  damageType: stabbing
  ap: 2
  stat: intuition
  ranged: true
  twoHanded: true
  price: 640
  level: 3
  range: 60
  description: <p>Two magnets and a steel nail, good at sixty metres.</p>
