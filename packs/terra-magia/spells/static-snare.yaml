name: Static Snare
type: spell
icon: lightning-arc
system:
  school: Electricity
  mp: 2
  range: 12
  roll: attack
  stat: logic
  ranged: true
  damage: 1d6 + 1
  damageType: electricity
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.slowed0000000000
  description: <p>A loop of current snaps round your target’s ankles and makes every step a struggle.</p>
