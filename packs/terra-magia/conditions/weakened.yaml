name: Weakened
type: effect
icon: arm-sling
system:
  duration:
    value: 3
    unit: rounds
  modifiers:
    - kind: damage
      value: -2
    - kind: dice
      value: -1
      stat: power
  description: <p>The strength has gone out of your arms.</p>
