name: Tar Bomb
type: gear
icon: goo-explosion
system:
  price: 50
  consumable: true
  action: major
  range: 10
  area:
    shape: burst
    size: 2
    rounds: 3
  saveSkill: gymnastics
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.slowed0000000000
  description: <p>It bursts into black strings that stick to everything, and stay on the floor.</p>
