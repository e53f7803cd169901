name: Weak Point Specialist
type: titanFeature
icon: achilles-heel
system:
  key: weakPoint
  class: assassin
  level: 16
  exceptions:
    - { rule: critMultiplier, value: 3 }
  description: <p>Your critical hits triple physical damage.</p>
