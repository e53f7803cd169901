name: Furnace Floor
type: spell
icon: fire-zone
system:
  school: Fire
  mp: 6
  actions: 2
  range: 15
  area:
    shape: square
    size: 3
    rounds: 3
  damage: 1d8
  damageType: fire
  saveSkill: gymnastics
  saveThreshold: 15
  saveEffect: half
  description: <p>The ground glows like a stove top, and burns anyone who steps on it or stays there.</p>
