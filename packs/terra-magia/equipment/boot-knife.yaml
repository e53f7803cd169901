name: Boot Knife
type: weapon
icon: stiletto
system:
  price: 20
  damage: 1d4 + Swiftness/2
  damageType: stabbing
  stat: swiftness
  description: <p>Short, flat, and missed by most searches.</p>
