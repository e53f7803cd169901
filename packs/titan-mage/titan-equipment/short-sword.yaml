name: Short Sword
type: titanWeapon
icon: gladius
system:
  damage: ~(2d4)
  family: sword
  hands: 1
  range: 1
  price: 100
