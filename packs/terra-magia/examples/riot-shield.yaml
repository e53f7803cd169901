name: Riot Shield
type: gear
icon: riot-shield
tint: armor
system:
  blocksEnergy: true
  price: 120
  modifiers:
    - kind: dice
      value: 1
      skill: block
  description: <p>A tall, clear shield with a warding rune in each corner. It can block energy.</p>
