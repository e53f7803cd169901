name: Second Wind
type: perk
icon: lungs
system:
  archetype: Soldier
  needs:
    stat: power
    second: endurance
    minimum: 8
  uses:
    max: 1
    rest: quick
  action: minor
  healing: 1d6 + Endurance/2
  healingPool: vp
  description: <p>You spit, straighten up and go on.</p>
