name: Spirited Defense
type: titanFeature
icon: embrassed-energy
system:
  key: spiritedDefense
  class: scholar
  level: 7
  exceptions:
    - { rule: spiritedPercent, value: 50 }
  description: <p>Half of the HP that you lose to magic becomes magic resistance, until your next physical or
    magic damage.</p>
