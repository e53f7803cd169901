name: Marrow Lance
type: weapon
icon: laser-blast
system:
  price: 1400
  damage: 2d6 + 1
  damageType: radiation
  stat: intuition
  ranged: true
  range: 40
  twoHanded: true
  ap: 3
  level: 3
  description: <p>It burns refined Titan marrow, and what it shines on sickens.</p>
