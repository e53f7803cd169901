name: Shove
type: titanFeature
icon: push
system:
  mostTargets: 1
  key: shove
  class: mercenary
  level: 5
  action: major
  gate: d12
  condition: fallen
  range: 1
  description: <p>Against an enemy within 1 tile that is not large, 7 or more on a d12 leaves it Fallen.</p>
