name: Marked
type: effect
icon: archery-target
system:
  duration:
    value: 2
    unit: rounds
  modifiers:
    - kind: incoming
      value: 1
  description: <p>A scout has found the gap in your guard, and has told everyone.</p>
