name: On My Mark
type: perk
icon: rally-the-troops
tint: assassin
system:
  archetype: Envoy
  tier: 3
  uses:
    max: 1
    rest: full
  action: minor
  range: 0
  area:
    shape: burst
    size: 6
  rounds: 1
  grants:
    - kind: major
      value: 1
  needs:
    stat: influence
    minimum: 7
  triggers:
    - on: fightStarts
      then:
        - do: effect
          to: allies
          within: 6
          effect: Compendium.terra-magia.conditions.Item.hasted0000000000
          rounds: 1
  description: <p>For one round, everyone near you moves as if they had rehearsed it.</p>
