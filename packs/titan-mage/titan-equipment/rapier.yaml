name: Rapier
type: titanWeapon
icon: stiletto
system:
  damage: ~(2d4) + Reflex/4 + 1
  family: sword
  hands: 1
  range: 1
  price: 300
  rarity: rare
  requires:
    reflex: 2
  description: <p>A slender thrusting sword with a basket hilt.</p>
