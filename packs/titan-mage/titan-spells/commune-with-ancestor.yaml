name: Commune with Ancestor
type: titanSpell
icon: ghost-ally
system:
  magic: caller
  level: 6
  mp: 20
  action: major
  self: true
  boon:
    lasts: open
    hours: 1
  description: <p>For up to an hour, talk about the past with an ancestor whom only you perceive. They remember
    none of it.</p>
