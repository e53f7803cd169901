name: Flash Charge
type: gear
icon: flash-grenade
tint: electricity
system:
  price: 70
  consumable: true
  action: major
  range: 12
  area:
    shape: burst
    size: 2
  saveSkill: awareness
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.blinded000000000
      rounds: 1
  description: <p>Throw it, and look somewhere else.</p>
