name: Battle Instincts
type: titanFeature
icon: awareness
system:
  key: battleInstincts
  class: tactician
  level: 15
  exceptions:
    - { rule: freeInsights, value: 2 }
  description: <p>A second Battle Insight in each turn is free.</p>
