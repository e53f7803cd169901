name: Buckler
type: titanShield
icon: attached-shield
system:
  block:
    effect: atCap
    defense: 1
  price: 300
  description: <p>A small shield that is held in the fist. Click it to Block, for a major action. That lasts until your next turn starts.</p>
