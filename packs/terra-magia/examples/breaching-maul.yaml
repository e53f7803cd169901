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
  description: <p>It was made for doors, and treats armor as one.</p>
