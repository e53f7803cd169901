name: Shock Baton
type: weapon
icon: baton
system:
  price: 260
  damage: 1d6
  damageType: electricity
  stat: power
  level: 2
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.dazed00000000000
  description: <p>Wardens carry these. One touch leaves a person counting their fingers.</p>
