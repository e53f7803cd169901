name: Weapon Drill
type: perk
icon: sword-brandish
tint: mercenary
system:
  archetype: Soldier
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      stat: power
      use: attack
  needs:
    stat: power
    minimum: 4
  exceptions:
    - rule: glancingPercent
      value: 100
  description: <p>You have swung it ten thousand times, and your arm no longer waits to be told.</p>
