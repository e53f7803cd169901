name: Bolt Thrower
type: trap
icon: ballista
system:
  roll: attack
  bonus: 7
  ap: 2
  ranged: true
  damage: 1d10 + 2
  damageType: stabbing
  ailment: bleeding
  severity: 2
  description: <p>A tripwire leads to a crossbow behind a false panel. An Average Awareness check sees the wire.</p>
