name: Not Today
type: perk
icon: defibrilate
tint: healing
system:
  archetype: Medic
  tier: 3
  uses:
    max: 1
    rest: full
  action: major
  range: 1
  healing: 3d6
  healingPool: hp
  needs:
    stat: logic
    second: intuition
    minimum: 12
  triggers:
    - on: allyDrops
      then:
        - do: effect
          to: self
          effect: Compendium.terra-magia.conditions.Item.hasted0000000000
          rounds: 2
  description: <p>You put both hands on a still chest and refuse.</p>
