name: Bone Saw
type: weapon
icon: chainsaw
system:
  price: 520
  damage: 1d10 + Power/2
  damageType: slashing
  stat: power
  level: 2
  twoHanded: true
  ap: 1
  ailment: bleeding
  severity: 2
  description: <p>Made for quarrying Titan ribs. It is loud, heavy and thorough.</p>
