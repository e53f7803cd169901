name: Darker Dungeon
type: titanSpell
icon: blindfold
system:
  mostTargets: 2
  magic: naturalist
  level: 1
  mp: 5
  action: minor
  surroundings: Underground, or night
  condition: blinded
  untilNextTurn: true
  range: 1
  description: <p>You and one creature within 1 tile are Blinded until your next turn starts. Target both.</p>
