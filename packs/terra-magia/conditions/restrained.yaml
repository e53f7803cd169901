name: Restrained
type: effect
icon: fishing-net
system:
  modifiers:
    - kind: speed
      value: -99
    - kind: dice
      value: -1
      use: attack
    - kind: dice
      value: -2
      skill: dodge
    - kind: incoming
      value: 1
  check:
    skill: break
    threshold: 15
  description: <p>A net, a cable or a field holds you fast.</p>
