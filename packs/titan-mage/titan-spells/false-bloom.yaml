name: False Bloom
type: titanSpell
icon: spiral-bloom
system:
  magic: naturalist
  level: 1
  mp: 5
  action: minor
  surroundings: A plant in sight
  description: <p>A bud opens with a scent of your choice, which carries 100 feet, or a mile at Presence 8.</p>
