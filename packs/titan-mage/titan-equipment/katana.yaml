name: Katana
type: titanWeapon
icon: katana
system:
  damage: ~(d4,d6) + Reflex/2
  family: sword
  hands: 2
  range: 1
  price: 1000
  rarity: rare
  requires:
    reflex: 4
  description: <p>A curved blade that favors speed over strength.</p>
