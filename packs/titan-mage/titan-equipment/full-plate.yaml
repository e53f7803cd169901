name: Full Plate
type: titanArmor
icon: chest-armor
system:
  heavy: true
  defense: 3
  divisor: 0
  cap: 0
  speedPenalty: 3
  price: 1000
  rarity: rare
  requires:
    power: 4
  description: <p>Shaped steel from the neck to the toes.</p>
