name: Weak Point Specialist
type: titanFeature
icon: hooded-assassin
system:
  key: weakPoint
  class: assassin
  level: 16
  description: <p>Your critical hits triple physical damage.</p>
