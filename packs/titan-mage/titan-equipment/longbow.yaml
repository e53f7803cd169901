name: Longbow
type: titanWeapon
icon: high-shot
system:
  damage: ~(d8,d10) + Reflex/4
  family: bow
  hands: 2
  range: 12
  price: 400
  rarity: rare
  requires:
    reflex: 1
    power: 1
  description: <p>A tall bow that shoots far. It must be reloaded between shots, for a minor action.</p>
