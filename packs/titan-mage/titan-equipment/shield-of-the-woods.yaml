name: Shield of the Woods
type: titanShield
icon: tribal-shield
system:
  block:
    effect: always
    defense: 2
    speed: 1
  price: 10000
  rarity: epic
  artifact: true
  description: <p>A shield of bark and living wood. Click it to Block, for a major action. That lasts until your next turn starts.</p>
