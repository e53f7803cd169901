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
    - kind: damage
      value: 2
      if:
        - test: using
          value: ranged
        - test: degrees
          value: "5"
  needs:
    stat: swiftness
    minimum: 4
  description: <p>You shoot in the pause between two heartbeats.</p>
