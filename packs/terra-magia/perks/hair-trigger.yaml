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
    - kind: initiative
      value: 3
  needs:
    stat: swiftness
    second: intuition
    minimum: 11
  triggers:
    - on: isMissed
      if:
        - of: other
          test: within
          value: "1"
      then:
        - do: attack
          to: other
      cost:
        action: reaction
      ask: true
  description: <p>You are already moving when the second blow comes.</p>
