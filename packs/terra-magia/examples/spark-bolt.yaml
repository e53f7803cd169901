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
  description: <p>A thin white line joins your finger to your target, and armor hardly slows it.</p>
