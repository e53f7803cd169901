name: Knight's Shield
type: titanShield
icon: checked-shield
system:
  block:
    effect: either
    defense: 0
  price: 1000
  rarity: rare
  description: <p>Click it to Block, for a major action. That lasts until your next turn starts.</p>
