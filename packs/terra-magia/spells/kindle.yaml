name: Kindle
type: spell
icon: burning-dot
system:
  school: Fire
  mp: 2
  range: 10
  damage: 1d4
  damageType: fire
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.burning000000000
      severity: 2
  description: <p>Whatever your target is wearing decides to be fuel.</p>
