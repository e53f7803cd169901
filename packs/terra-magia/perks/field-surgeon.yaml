name: Field Surgeon
type: perk
icon: scalpel
tint: healing
system:
  archetype: Medic
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      skill: medicine
  needs:
    stat: logic
    second: intuition
    minimum: 8
  exceptions:
    - rule: firstAidThreshold
      value: 10
    - rule: surgeryThreshold
      value: 20
  description: <p>You have done this in the dark, in a moving truck, with worse tools.</p>
