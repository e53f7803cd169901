name: Burning
type: effect
icon: flame
tint: fire
system:
  hasSeverity: true
  severity: 2
  fades: true
  ticks:
    - when: start
      kind: fire
      formula: 1d4 + severity
  check:
    skill: gymnastics
    threshold: 15
  description: <p>You are on fire. It burns down by itself, and water or a roll on the ground puts it out.</p>
