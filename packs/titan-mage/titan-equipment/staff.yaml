name: Staff
type: titanWeapon
icon: bo
system:
  damage: ~(2d4)
  family: hammer
  hands: 2
  range: 1
  price: 100
  description: <p>A stout pole that is as good for walking as for fighting.</p>
