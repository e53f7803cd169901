name: Instapillar
type: titanSpell
icon: ionic-column
system:
  magic: naturalist
  level: 1
  mp: 5
  action: minor
  surroundings: Underground
  range: 5
  area:
    shape: square
    size: 1
    rounds: 10
  description: <p>A pillar 1 tile wide rises within 5 tiles. It gives cover, and lifts whoever stands there. Its
    mark stays on the map for ten rounds, which is our choice.</p>
