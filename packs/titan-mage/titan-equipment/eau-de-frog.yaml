name: Eau De Frog
type: titanPotion
icon: frog
system:
  self: true
  price: 300
  rarity: epic
  artifact: true
  boon:
    lasts: open
    hours: 1
  description: <p>For an hour you breathe both water and air.</p>
