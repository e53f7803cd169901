name: Greatsword
type: titanWeapon
icon: two-handed-sword
system:
  damage: ~(2d12) + Power/4
  family: sword
  hands: 2
  range: 1
  price: 1000
  rarity: rare
  requires:
    power: 4
  description: <p>A blade as tall as its owner, which may graze or may cleave.</p>
