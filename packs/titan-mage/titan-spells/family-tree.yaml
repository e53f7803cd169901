name: Family Tree
type: titanSpell
icon: tree-roots
system:
  magic: caller
  level: 1
  mp: 10
  action: minor
  condition: grappled
  conditionTurns: 1 + Presence/4
  range: 0
  area:
    shape: burst
    size: 1
  description: <p>Everyone within 1 tile of you is Grappled for 1 + Presence/4 turns.</p>
