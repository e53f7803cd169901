name: Quick Insight
type: titanFeature
icon: eye-target
system:
  key: quickInsight
  class: tactician
  level: 7
  exceptions:
    - { rule: freeInsights, value: 1 }
  description: <p>Your first Battle Insight of each turn is free.</p>
