name: Dagger
type: titanWeapon
icon: plain-dagger
system:
  damage: ~(2d4) + Reflex/4
  family: sword
  hands: 1
  range: 1
  price: 100
  thrown: true
  description: <p>A short blade for a quick hand.</p>
