name: Remnants
type: titanSpell
icon: footsteps
system:
  magic: caller
  level: 6
  mp: 10
  action: major
  self: true
  description: <p>A trail that only you see leads to an object that you saw in the last 1 + Presence/4 days.</p>
