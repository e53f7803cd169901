name: Regenerating
type: effect
icon: regeneration
tint: healing
system:
  duration:
    value: 3
    unit: rounds
  ticks:
    - when: start
      kind: vp
      formula: 1d4
  description: <p>Your wind keeps coming back.</p>
