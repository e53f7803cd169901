name: Net Caster
type: weapon
icon: fishing-net
system:
  price: 240
  damage: 1d4
  damageType: crushing
  stat: swiftness
  ranged: true
  range: 8
  twoHanded: true
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.restrained000000
  recharge:
    kind: rounds
    value: 2
  description: <p>It throws a weighted net, and takes a while to wind back in.</p>
