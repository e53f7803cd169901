name: Battle Commander
type: titanFeature
icon: rally-the-troops
system:
  key: battleCommander
  class: tactician
  level: 16
  exceptions:
    - { rule: freeShotCalls, value: 1 }
  description: <p>Once a turn, both kinds of Shot Calling are free.</p>
