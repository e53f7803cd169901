name: Sunpepper Potion
type: titanPotion
icon: chili-pepper
system:
  self: true
  price: 100
  rarity: rare
  healing: 2d6
  description: <p>It burns going down, and heals a fair wound.</p>
