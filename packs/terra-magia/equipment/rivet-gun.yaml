name: Rivet Gun
type: weapon
icon: drill
system:
  price: 200
  damage: 1d6 + 1
  damageType: stabbing
  stat: logic
  ranged: true
  range: 10
  ap: 2
  description: <p>The safety catch is a separate part, and sold separately.</p>
