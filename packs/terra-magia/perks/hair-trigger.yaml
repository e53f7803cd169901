name: Hair Trigger
type: perk
icon: dodging
tint: naturalist
system:
  archetype: Scout
  tier: 2
  modifiers:
    - kind: reaction
      value: 1
  needs:
    stat: swiftness
    second: intuition
    minimum: 11
  description: <p>You are already moving when the second blow comes.</p>
