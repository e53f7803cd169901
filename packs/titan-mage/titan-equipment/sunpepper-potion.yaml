name: Sunpepper Potion
type: titanPotion
icon: health-potion
system:
  self: true
  price: 100
  rarity: rare
  healing: 2d6
