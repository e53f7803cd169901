name: Water Jet
type: spell
icon: water-bolt
system:
  school: Water
  mp: 1
  range: 12
  roll: attack
  stat: intuition
  ranged: true
  ap: 1
  damage: 1d6 + 2
  damageType: water
  description: <p>A needle of water under great pressure. Machines like it even less than people do.</p>
