name: Brass Knuckles
type: titanWeapon
icon: brass-knuckles
system:
  damage: ~(2d4)
  family: unarmed
  hands: 2
  range: 1
  price: 100
