name: Pipe Wrench
type: weapon
icon: monkey-wrench
system:
  price: 25
  damage: 1d6 + 1
  damageType: crushing
  stat: power
  description: <p>It opens valves, doors and arguments.</p>
