name: Wind Blade
type: spell
icon: wind-hole
system:
  school: Air
  mp: 2
  range: 20
  roll: attack
  stat: logic
  ranged: true
  ap: 2
  damage: 1d8 + degrees/2
  damageType: air
  description: <p>You draw a line in the air, and the air follows it through whatever is in the way.</p>
