name: Fire Grenade
type: gear
icon: fire-bomb
system:
  consumable: true
  action: major
  damage: 2d6
  damageType: fire
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  price: 90
  range: 12
  area:
    shape: burst
    size: 2
  description: <p>A clay ball with a very short fuse and a very small fire spirit inside.</p>
