name: Cinder Glaive
type: weapon
icon: glaive
system:
  price: 1100
  damage: 1d8 + Power/2 + 1d4[fire]
  damageType: slashing
  stat: power
  level: 3
  twoHanded: true
  range: 2
  blocksEnergy: true
  description: <p>A shard of a Titan’s tooth, still hot, on a long steel shaft.</p>
