name: Silver Tongue
type: perk
icon: conversation
tint: assassin
system:
  archetype: Envoy
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      skill: persuasion
  needs:
    stat: influence
    minimum: 4
  exceptions:
    - rule: advantageCost
      value: 2
  description: <p>People leave a talk with you sure that it was all their idea.</p>
