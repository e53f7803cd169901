name: Light Step
type: perk
icon: footsteps
tint: naturalist
system:
  archetype: Scout
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      skill: sneak
    - kind: speed
      value: 1
  needs:
    stat: swiftness
    minimum: 4
  exceptions:
    - rule: savePercent
      value: 0
  description: <p>You cross gravel as others cross carpet, and faster.</p>
