name: Destiny Bind
type: titanSpell
icon: chained-heart
system:
  magic: harvester
  level: 11
  mp: 40
  action: major
  souls: 6
  mostTargets: 2
  special: bind
  range: 6
  description: <p>For Presence/4 turns, damage to either of two characters within 6 tiles is also dealt to the other.
    Copied damage is not copied back.</p>
