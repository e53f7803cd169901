name: Steady Hands
type: perk
icon: crosshair
tint: naturalist
system:
  archetype: Scout
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      use: ranged
  needs:
    stat: swiftness
    minimum: 4
  description: <p>You shoot in the pause between two heartbeats.</p>
