name: Sunflower Potion
type: titanPotion
icon: sunflower
system:
  self: true
  price: 300
  rarity: epic
  artifact: true
  healing: 4d6
  description: <p>A thick golden draught for serious wounds.</p>
