name: Mace
type: titanWeapon
icon: flanged-mace
system:
  damage: ~(2d4) + Power/4 + 2
  family: hammer
  hands: 1
  range: 1
  price: 400
  rarity: rare
  requires:
    power: 2
  description: <p>A flanged iron head on a short haft.</p>
