name: Thunderclap
type: spell
icon: sonic-boom
system:
  school: Air
  mp: 4
  actions: 2
  range: 8
  area:
    shape: burst
    size: 2
  damage: 1d6
  damageType: air
  saveSkill: poise
  saveThreshold: 15
  saveEffect: half
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.dazed00000000000
  description: <p>You bring your hands together, and the room rings like a struck bell.</p>
