name: Finisher
type: perk
icon: backstab
tint: naturalist
system:
  archetype: Scout
  tier: 3
  modifiers:
    - kind: damage
      formula: 1d6
      if:
        - of: other
          test: healthBelow
          value: "50"
  triggers:
    - on: dropsFoe
      then:
        - do: action
          to: self
          action: major
          formula: "1"
      limit:
        uses: 1
        per: round
  needs:
    stat: swiftness
    minimum: 7
  description: <p>You see who is limping, and you have picked the next before they land.</p>
