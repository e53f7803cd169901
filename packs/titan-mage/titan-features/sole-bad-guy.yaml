name: Sole Bad Guy
type: titanFeature
icon: backstab
system:
  key: soleBadGuy
  class: assassin
  level: 5
  exceptions:
    - { rule: soleBadGuy, value: 1 }
  description: <p>For a minor action, reroll both damage dice of a melee Weapon Attack, if one of your allies is
    within 1 tile of the target and none of its own is. The button is on the attack's card.</p>
