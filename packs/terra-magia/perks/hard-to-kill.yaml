name: Hard to Kill
type: perk
icon: heart-armor
tint: healing
system:
  archetype: Medic
  tier: 2
  modifiers:
    - kind: dice
      value: 2
      use: dying
    - kind: dice
      value: 1
      use: physicalAilment
  needs:
    stat: endurance
    minimum: 5
  exceptions:
    - rule: deathStages
      value: 6
    - rule: injuryStage
      value: 4
  description: <p>You know exactly how much blood a person can spare.</p>
