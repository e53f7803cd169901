name: Tongues
type: titanSpell
icon: conversation
system:
  magic: whisperer
  level: 1
  mp: 10
  action: major
  self: true
  boon:
    lasts: open
  range: 6
  description: <p>You understand one speaker within 6 tiles, until you are farther apart than that.</p>
