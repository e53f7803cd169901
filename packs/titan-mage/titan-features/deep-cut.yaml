name: Deep Cut
type: titanFeature
icon: serrated-slash
system:
  key: deepCut
  class: assassin
  level: 15
  exceptions:
    - { rule: critDice, value: 2 }
  description: <p>Your weapon attacks roll two crit dice. If both are critical, their multipliers add up.</p>
