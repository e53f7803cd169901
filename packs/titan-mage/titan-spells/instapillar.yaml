name: Instapillar
type: titanSpell
icon: ionic-column
system:
  magic: naturalist
  level: 1
  mp: 5
  action: minor
  surroundings: Underground
  description: <p>A pillar 1 tile wide rises within 5 tiles. It gives cover, and lifts whoever stands there.</p>
