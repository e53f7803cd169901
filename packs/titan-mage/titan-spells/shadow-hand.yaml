name: Shadow Hand
type: titanSpell
icon: shadow-grasp
system:
  magic: harvester
  level: 1
  mp: 10
  action: minor
  souls: 2
  description: <p>Reach into a shadow near you and out of one in sight, and pull back whatever fits and is not
    too heavy.</p>
