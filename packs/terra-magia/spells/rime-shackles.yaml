name: Rime Shackles
type: spell
icon: frozen-block
system:
  school: Water
  mp: 3
  range: 10
  saveSkill: athletics
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.restrained000000
      rounds: 3
  description: <p>Ice climbs from the floor to your target’s knees and holds on.</p>
