name: Blinded
type: magitechEffect
icon: sight-disabled
system:
  duration:
    value: 2
    unit: rounds
  modifiers:
    - kind: dice
      value: -3
      situational: true
    - kind: defense
      value: -1
  description: <p>You cannot see what you are aiming at.</p>
