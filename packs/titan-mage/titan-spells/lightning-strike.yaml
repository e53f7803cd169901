name: Lightning Strike
type: titanSpell
icon: lightning-storm
system:
  mostTargets: 1
  magic: naturalist
  level: 11
  mp: 20
  action: major
  surroundings: The target is in the rain, under open sky
  damage: 1d12
  condition: paralyzed
  untilNextTurn: true
  range: 5
  description: <p>A target within 5 tiles is struck, and is Paralyzed until your next turn starts.</p>
