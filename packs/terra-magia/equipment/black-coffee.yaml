name: Black Coffee
type: gear
icon: coffee-cup
tint: potion
system:
  price: 15
  consumable: true
  action: minor
  range: 1
  ailment: exhaustion
  severity: -2
  description: <p>Diggers brew it in the same can that they boil their drill bits in.</p>
