name: Bug Juice
type: titanPotion
icon: spotted-bug
system:
  self: true
  price: 50
  boon:
    lasts: turns
    turns: 2
    exceptions:
      - { rule: freeMoves, value: 1 }
  description: <p>This turn and next, one Movement is free.</p>
