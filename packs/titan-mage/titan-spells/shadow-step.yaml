name: Shadow Step
type: titanSpell
icon: shadow-follower
system:
  magic: harvester
  level: 6
  mp: 20
  action: minor
  souls: 3
  description: <p>Step to another shadow within Presence tiles.</p>
