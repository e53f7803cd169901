name: Mark Quarry
type: perk
icon: archery-target
tint: naturalist
system:
  archetype: Scout
  tier: 1
  uses:
    max: 2
    rest: quick
  action: minor
  range: 20
  needs:
    stat: intuition
    minimum: 4
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.marked0000000000
  modifiers:
    - kind: damage
      formula: 1d4
      if:
        - of: other
          test: has
          value: marked
  description: <p>You call out the gap in a foe’s guard, and everyone aims for it.</p>
