name: Poisoned
type: effect
icon: poison-bottle
tint: poison
system:
  hasSeverity: true
  severity: 2
  fades: true
  resisted: physical
  modifiers:
    - kind: dice
      value: -1
      use: attack
    - kind: major
      value: -1
      from: 5
  ticks:
    - when: end
      kind: damage
      formula: severity
  check:
    skill: stamina
    threshold: 20
  description: <p>It wears off a little each turn. Each new dose adds to it.</p>
