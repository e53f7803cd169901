name: Wooden Round Shield
type: titanShield
icon: round-shield
system:
  block:
    effect: belowCap
    defense: 1
  price: 200
  description: <p>Click it to Block, for a major action. That lasts until your next turn starts.</p>
