name: Slipstream
type: spell
icon: wingfoot
system:
  school: Air
  mp: 2
  action: minor
  range: 10
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.hasted0000000000
  grants:
    - kind: dice
      value: 1
      skill: dodge
  rounds: 3
  description: <p>The air gets out of a friend’s way, and then gives them a push.</p>
