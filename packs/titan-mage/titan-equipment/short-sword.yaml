name: Short Sword
type: titanWeapon
icon: gladius
system:
  damage: ~(2d4)
  family: sword
  hands: 1
  range: 1
  price: 100
  description: <p>A plain, handy blade for close quarters.</p>
