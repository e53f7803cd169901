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
  description: <p>An example made for this system. It is not from the book.</p>
