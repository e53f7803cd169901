name: Power Strike
type: titanFeature
icon: pointy-sword
system:
  key: powerStrike
  class: mercenary
  level: 11
  exceptions:
    - { rule: powerStrike, value: 1 }
  description: <p>For a minor action, reroll the crit die of your Weapon Attack. The button is on the attack's card.</p>
