name: Stim Shot
type: gear
icon: syringe
system:
  consumable: true
  action: minor
  healing: 2d4
  healingPool: vp
  price: 40
  range: 1
  description: <p>One jab, and tiredness is tomorrow’s problem. On the dying, it lends borrowed vigor.</p>
