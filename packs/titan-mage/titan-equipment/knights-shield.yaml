name: Knight's Shield
type: titanShield
icon: checked-shield
system:
  block:
    effect: either
    defense: 0
  price: 1000
  rarity: rare
  description: <p>A steel shield, shaped to turn a blade. Click it to Block, for a major action. That lasts until your next turn starts.</p>
