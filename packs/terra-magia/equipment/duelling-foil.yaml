name: Duelling Foil
type: weapon
icon: piercing-sword
system:
  price: 200
  damage: 1d6 + 1
  damageType: stabbing
  stat: swiftness
  ap: 2
  description: <p>A whip of bright steel that finds the gaps between plates.</p>
