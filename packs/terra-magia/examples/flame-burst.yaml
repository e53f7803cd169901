name: Flame Burst
type: spell
icon: fire-ring
system:
  school: Fire
  range: 15
  area:
    shape: burst
    size: 4
  mp: 5
  actions: 2
  damage: 2d6
  damageType: fire
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  description: <p>A bead of light drifts across the room, and opens.</p>
