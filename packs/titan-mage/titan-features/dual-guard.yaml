name: Dual Guard
type: titanFeature
icon: shield-echoes
system:
  key: dualGuard
  class: tactician
  level: 5
  action: major
  range: 1
  description: <p>You and an ally within 1 tile both get your shield's Block effect. Target the ally first.</p>
