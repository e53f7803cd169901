name: Keen Eyes
type: perk
icon: eye-target
system:
  archetype: Scout
  needs:
    stat: intuition
    minimum: 4
  modifiers:
    - kind: dice
      value: 1
      skill: awareness
  description: <p>You notice the thing that was not there yesterday.</p>
