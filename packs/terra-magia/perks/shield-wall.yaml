name: Shield Wall
type: perk
icon: shield-bash
tint: mercenary
system:
  archetype: Soldier
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      skill: block
    - kind: armor
      value: 1
      if:
        - of: self
          test: allyBeside
  needs:
    stat: power
    second: endurance
    minimum: 8
  description: <p>You plant your feet and let the blow come to you.</p>
