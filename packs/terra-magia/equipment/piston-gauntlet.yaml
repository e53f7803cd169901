name: Piston Gauntlet
type: weapon
icon: mailed-fist
system:
  price: 440
  damage: 1d8 + Power/2
  damageType: crushing
  stat: power
  level: 2
  ap: 2
  description: <p>A pile driver that you wear.</p>
