name: Leather Armor
type: titanArmor
icon: leather-armor
system:
  heavy: false
  defense: 0
  divisor: 8
  cap: 1
  speedPenalty: 1
  price: 200
  description: <p>Boiled hide that leaves you free to move.</p>
