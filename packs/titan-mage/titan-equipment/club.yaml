name: Club
type: titanWeapon
icon: wood-club
system:
  damage: ~(2d4) + Power/4 + 1
  family: hammer
  hands: 1
  range: 1
  price: 300
  requires:
    power: 1
  description: <p>A length of hard wood that is thicker at one end.</p>
