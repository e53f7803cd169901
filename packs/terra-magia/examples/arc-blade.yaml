name: Arc Blade
type: weapon
icon: energy-sword
system:
  damage: 1d8 + Power/2
  damageType: slashing
  ap: 1
  stat: power
  blocksEnergy: true
  price: 300
  level: 2
  description: <p>A sword with a live wire for an edge. It can turn a bolt of energy aside.</p>
