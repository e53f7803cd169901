name: Burning
type: magitechEffect
icon: flame
tint: fire
system:
  hasSeverity: true
  severity: 2
  fades: true
  ticks:
    - when: start
      kind: damage
      formula: severity
  check:
    attribute: agility
    difficulty: 1
  description: <p>You are on fire until it burns down or you beat it out.</p>
