name: Shortbow
type: titanWeapon
icon: pocket-bow
system:
  damage: ~(2d6) + Reflex/4
  family: bow
  hands: 2
  range: 6
  price: 200
  description: <p>A light bow that is easy to carry. It must be reloaded between shots, for a minor action.</p>
