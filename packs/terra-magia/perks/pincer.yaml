name: Pincer
type: perk
icon: pincers
tint: naturalist
system:
  archetype: Scout
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      use: attack
      if:
        - of: other
          test: allyBeside
  needs:
    stat: intuition
    minimum: 4
  description: <p>Nobody can watch two people at once, and you are always the other one.</p>
