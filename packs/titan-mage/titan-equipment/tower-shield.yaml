name: Tower Shield
type: titanShield
icon: roman-shield
system:
  block:
    effect: halvesPure
    defense: 0
  price: 1000
  rarity: rare
  speedPenalty: 1
  strapped: true
  requires:
    power: 4
  description: <p>A shield that is nearly as tall as its bearer. Click it to Block, for a major action. That lasts until your next turn starts.</p>
