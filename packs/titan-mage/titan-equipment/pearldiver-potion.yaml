name: Pearldiver Potion
type: titanPotion
icon: oyster-pearl
system:
  self: true
  price: 50
  boon:
    lasts: open
    hours: 1
  description: <p>For an hour you breathe water, and not air.</p>
