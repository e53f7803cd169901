name: Ahoy Matey
type: titanSpell
icon: pirate-skull
system:
  magic: harvester
  level: 1
  mp: 5
  action: minor
  souls: 1
  variable: true
  description: <p>Someone in sight who can speak shouts the name of this spell. For 5 more MP they shout up to
    three words of your choice.</p>
