name: Wooden Round Shield
type: titanShield
icon: round-shield
system:
  block:
    effect: belowCap
    defense: 1
  price: 200
  description: <p>A plain round shield of boards. Click it to Block, for a major action. That lasts until your next turn starts.</p>
