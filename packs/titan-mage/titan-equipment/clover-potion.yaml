name: Clover Potion
type: titanPotion
icon: shamrock
system:
  self: true
  price: 100
  rarity: rare
  boon:
    lasts: use
    modifiers:
      - { kind: check, formula: 1d4 }
  description: <p>Add 1d4 to your next ability check.</p>
