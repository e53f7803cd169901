name: Quick Engage
type: titanFeature
icon: sabers-choc
system:
  key: quickEngage
  class: mercenary
  level: 9
  exceptions:
    - { rule: freeEngages, value: 1 }
  description: <p>Your first Engage of each turn is free.</p>
