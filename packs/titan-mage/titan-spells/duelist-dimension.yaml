name: Duelist Dimension
type: titanSpell
icon: magic-portal
system:
  magic: caller
  level: 11
  mp: 40
  action: major
  self: true
  range: 6
  description: <p>You and someone within 6 tiles are shut in an empty dimension with your gear, until one of you
    is incapacitated or you spend a minor action.</p>
