name: Shadow Knife
type: titanSpell
icon: sacrificial-dagger
system:
  mostTargets: 1
  magic: harvester
  level: 1
  mp: 5
  action: major
  souls: 1
  damage: 2d4 + Presence/4
  range: 5
  description: <p>Strikes an enemy within 5 tiles.</p>
