name: Liquid Sun Potion
type: titanPotion
icon: health-potion
system:
  self: true
  price: 1000
  rarity: legendary
  artifact: true
  healing: 8d6
