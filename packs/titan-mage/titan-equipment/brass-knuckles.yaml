name: Brass Knuckles
type: titanWeapon
icon: brass-knuckles
system:
  damage: ~(2d4)
  family: unarmed
  hands: 2
  range: 1
  price: 100
  description: <p>Four joined rings that make a fist into a weapon.</p>
