name: Feint Strike
type: titanFeature
icon: misdirection
system:
  key: feintStrike
  class: assassin
  level: 1
  exceptions:
    - { rule: feintStrike, value: 1 }
  description: <p>For a minor action, reroll one damage die against an enemy that has one of your allies within
    1 tile. The button is on the attack's card.</p>
