name: Dragon Scale Armor
type: titanArmor
icon: scale-mail
system:
  heavy: false
  defense: 0
  divisor: 4
  cap: 6
  speedPenalty: 1
  price: 10000
  rarity: epic
  artifact: true
  description: <p>Overlapping scales on a leather coat. Few smiths have ever seen one.</p>
