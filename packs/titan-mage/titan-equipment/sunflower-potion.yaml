name: Sunflower Potion
type: titanPotion
icon: sunflower
system:
  self: true
  price: 300
  rarity: epic
  artifact: true
  healing: 4d6
