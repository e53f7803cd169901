name: Distracted Strike
type: titanFeature
icon: knife-thrust
system:
  key: distractedStrike
  class: mercenary
  level: 3
  exceptions:
    - { rule: distracts, value: 1 }
  description: <p>Against an enemy that you have engaged, your allies land a critical hit on up to their
    Presence + 10.</p>
