name: Instant Arrows
type: titanSpell
icon: striking-arrows
system:
  magic: whisperer
  level: 1
  mp: 5
  action: major
  description: <p>Make a ranged weapon attack as part of this action. The weapon reloads itself.</p>
