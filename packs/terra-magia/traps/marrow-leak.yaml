name: Marrow Leak
type: trap
icon: nuclear-waste
system:
  area:
    shape: burst
    size: 2
    rounds: 10
  damage: 1d8
  damageType: radiation
  saveSkill: stamina
  saveThreshold: 15
  saveEffect: half
  ailment: exhaustion
  severity: 1
  description: <p>A cracked vein drips green light. It hurts whoever enters the pool or starts a turn in it, and
    a Hard Tech Use check seals it.</p>
