name: Padded Leather Armor
type: titanArmor
icon: leather-vest
system:
  heavy: false
  defense: 0
  divisor: 8
  cap: 2
  speedPenalty: 1
  price: 400
  description: <p>Leather over thick quilting, warm in every season.</p>
