name: Serrated Knife
type: weapon
icon: bowie-knife
system:
  damage: 1d4 + 1
  damageType: stabbing
  stat: swiftness
  ailment: bleeding
  severity: 3
  price: 75
  description: <p>It does its harm on the way out.</p>
