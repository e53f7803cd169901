name: Invisible
type: effect
icon: invisible
tint: magic
system:
  duration:
    value: 3
    unit: rounds
  modifiers:
    - kind: dice
      value: 2
      skill: sneak
    - kind: incoming
      value: -2
  description: <p>Light bends around you. You can still be heard.</p>
