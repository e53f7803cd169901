name: Bench Hand
type: perk
icon: anvil-impact
tint: electricity
system:
  archetype: Engineer
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      use: crafting
    - kind: dice
      value: 1
      skill: techUse
  needs:
    stat: logic
    minimum: 4
  exceptions:
    - rule: craftingDays
      value: 3
    - rule: spoiledPercent
      value: 25
  description: <p>Give you a vice and an evening, and you can make it or mend it.</p>
