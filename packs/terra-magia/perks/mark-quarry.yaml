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
  rounds: 2
  grants:
    - kind: incoming
      value: 1
  needs:
    stat: intuition
    minimum: 4
  description: <p>You call out the gap in a foe’s guard, and everyone aims for it.</p>
