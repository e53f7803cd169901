name: Marrow Glow
type: effect
icon: radiations
tint: radiation
system:
  duration:
    value: 1
    unit: rounds
  ticks:
    - when: end
      kind: radiation
      formula: 1d4
  description: <p>You are close enough to living marrow to see the bones of your own hand.</p>
