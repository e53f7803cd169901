name: Solar Flare
type: titanSpell
icon: sun-radiations
system:
  mostTargets: 1
  magic: naturalist
  level: 11
  mp: 30
  action: major
  surroundings: The whole sun is in view
  damage: 6d6 + Presence/2
  range: 5
  description: <p>Burns a sunlit target within 5 tiles.</p>
