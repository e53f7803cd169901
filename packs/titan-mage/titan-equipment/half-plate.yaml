name: Half Plate
type: titanArmor
icon: breastplate
system:
  heavy: true
  defense: 1
  divisor: 8
  cap: 2
  speedPenalty: 2
  price: 750
  requires:
    power: 2
  description: <p>Steel over the chest and shoulders, and leather elsewhere.</p>
