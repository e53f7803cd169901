name: Quick Draw
type: titanFeature
icon: switch-weapon
system:
  key: quickDraw
  class: assassin
  level: 11
  exceptions:
    - { rule: freeSwaps, value: 1 }
  description: <p>Switching weapons is free.</p>
