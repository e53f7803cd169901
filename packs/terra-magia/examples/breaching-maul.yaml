name: Breaching Maul
type: weapon
icon: flat-hammer
system:
  damage: 2d6
  damageType: crushing
  ap: 3
  stat: power
  twoHanded: true
  price: 220
  description: <p>An example made for this system. It is not from the book.</p>
