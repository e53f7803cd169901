name: Slip from Mind
type: spell
icon: invisible
system:
  school: Mind
  mp: 5
  actions: 2
  range: 1
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.invisible0000000
  grants:
    - kind: dice
      value: 1
      skill: deception
  rounds: 3
  description: <p>Eyes slide off a friend as if they had already been counted.</p>
