name: Blessed Water
type: titanPotion
icon: holy-water
tint: pure
system:
  self: true
  price: 100
  rarity: rare
  special: cleanse
  description: <p>Lifts lesser curses and ailments.</p>
