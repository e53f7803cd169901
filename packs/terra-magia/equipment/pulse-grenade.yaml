name: Pulse Grenade
type: gear
icon: stun-grenade
system:
  price: 110
  consumable: true
  level: 2
  action: major
  range: 12
  area:
    shape: burst
    size: 2
  damage: 2d6 + 2
  damageType: electricity
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  description: <p>A ball of stored lightning, made for swarms of drones.</p>
