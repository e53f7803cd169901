name: Folding Buckler
type: gear
icon: round-shield
tint: armor
system:
  price: 110
  blocksEnergy: true
  modifiers:
    - kind: dice
      value: 1
      skill: block
  description: <p>It snaps open from the wrist like a fan, and it can block energy.</p>
