name: Boar Spear
type: weapon
icon: barbed-spear
system:
  price: 120
  damage: 1d8 + 2
  damageType: stabbing
  stat: power
  twoHanded: true
  range: 2
  description: <p>It keeps trouble two metres away, which is where trouble belongs.</p>
