name: Long Sword
type: titanWeapon
icon: broadsword
system:
  damage: ~(d4,d6)
  family: sword
  hands: 1
  range: 1
  price: 200
  description: <p>A straight, two-edged blade that asks nothing special of its wielder.</p>
