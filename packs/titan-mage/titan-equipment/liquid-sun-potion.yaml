name: Liquid Sun Potion
type: titanPotion
icon: sun
system:
  self: true
  price: 1000
  rarity: legendary
  artifact: true
  healing: 8d6
  description: <p>It is almost too bright to look at, and it mends the worst of wounds.</p>
