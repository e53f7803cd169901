name: Staff
type: titanWeapon
icon: bo
system:
  damage: ~(2d4)
  family: hammer
  hands: 2
  range: 1
  price: 100
