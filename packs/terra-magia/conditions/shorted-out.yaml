name: Shorted Out
type: effect
icon: electric
tint: water
system:
  duration:
    value: 1
    unit: rounds
  modifiers:
    - kind: armor
      value: -1
  description: <p>Water has got into the works. Plates hang open, and nothing mends itself.</p>
