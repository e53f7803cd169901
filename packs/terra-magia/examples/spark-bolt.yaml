name: Spark Bolt
type: spell
icon: focused-lightning
system:
  school: Electricity
  range: 20
  mp: 2
  roll: attack
  stat: logic
  ranged: true
  ap: 2
  damage: 1d8
  damageType: electricity
  description: <p>An example made for this system. It is not from the book.</p>
