name: Long Sword
type: titanWeapon
icon: broadsword
system:
  damage: ~(d4,d6)
  family: sword
  hands: 1
  range: 1
  price: 200
