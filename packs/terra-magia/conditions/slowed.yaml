name: Slowed
type: effect
icon: snail
tint: water
system:
  duration:
    value: 2
    unit: rounds
  modifiers:
    - kind: speed
      value: -3
    - kind: dice
      value: -1
      skill: dodge
  description: <p>Cold or mire drags at your legs.</p>
