name: Hand Axe
type: titanWeapon
icon: hatchet
system:
  damage: ~(2d4) + Power/4
  family: axe
  hands: 1
  range: 1
  price: 300
  thrown: true
  description: <p>A light axe that hangs from a belt.</p>
