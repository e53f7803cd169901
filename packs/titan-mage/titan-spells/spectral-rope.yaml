name: Spectral Rope
type: titanSpell
icon: lasso
system:
  magic: caller
  level: 1
  mp: 5
  action: minor
  self: true
  boon:
    lasts: open
    hours: 1
  description: <p>A rope of 1 to 100 meters, which can lengthen but not shorten, lasts an hour.</p>
