name: Dazed
type: effect
icon: spiral-bloom
system:
  duration:
    value: 1
    unit: rounds
  modifiers:
    - kind: major
      value: -1
    - kind: reaction
      value: -99
  description: <p>You are a beat behind everyone else.</p>
