name: Disarm
type: titanFeature
icon: drop-weapon
system:
  mostTargets: 1
  key: disarm
  class: assassin
  level: 3
  action: major
  gate: d12
  special: disarm
  range: 1
  description: <p>Against an opponent within 1 tile, 7 or more on a d12 makes it drop a weapon. Picking that up
    takes a minor action.</p>
