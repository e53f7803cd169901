name: Breaker Wave
type: spell
icon: big-wave
system:
  school: Water
  mp: 4
  actions: 2
  area:
    shape: line
    size: 8
  damage: 1d8 + 1
  damageType: water
  saveSkill: poise
  saveThreshold: 15
  saveEffect: half
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.prone00000000000
      rounds: 1
  description: <p>A waist-high wave rolls out of nowhere and takes the legs from under a whole row.</p>
