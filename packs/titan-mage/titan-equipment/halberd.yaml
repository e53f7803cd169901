name: Halberd
type: titanWeapon
icon: sharp-halberd
system:
  damage: ~(d6,d8) + Power/4 + Reflex/4
  family: axe
  hands: 2
  range: 1
  price: 600
  rarity: rare
  requires:
    power: 2
    reflex: 2
  description: <p>An axe, a spike and a hook on one long pole.</p>
