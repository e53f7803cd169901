name: Borrowed Vigor
type: titanSpell
icon: sprint
system:
  magic: harvester
  level: 1
  mp: 5
  action: minor
  souls: 1
  self: true
  boon:
    lasts: turn
    modifiers:
      - { kind: tiles, formula: Presence/4 }
    exceptions:
      - { rule: freeMoves, value: 1 }
  description: <p>Take a Movement of up to Presence/4 more tiles.</p>
