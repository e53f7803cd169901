name: Battle Axe
type: titanWeapon
icon: battle-axe
system:
  damage: ~(d4,d8) + Power/4
  family: axe
  hands: 1
  range: 1
  price: 400
  rarity: rare
  requires:
    power: 4
  description: <p>A broad blade that rewards a strong arm.</p>
