name: Sunflower Potion
type: titanPotion
icon: health-potion
system:
  self: true
  price: 300
  rarity: epic
  artifact: true
  healing: 4d6
