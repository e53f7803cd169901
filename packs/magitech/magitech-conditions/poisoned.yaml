name: Poisoned
type: magitechEffect
icon: poison-bottle
tint: poison
system:
  hasSeverity: true
  severity: 2
  fades: true
  modifiers:
    - kind: dice
      value: -1
  ticks:
    - when: end
      kind: damage
      formula: "1"
  check:
    attribute: fortitude
    difficulty: 2
  description: <p>It wears off a little each turn.</p>
