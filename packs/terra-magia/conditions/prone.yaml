name: Prone
type: effect
icon: falling
system:
  modifiers:
    - kind: dice
      value: -1
      use: attack
    - kind: incoming
      value: 1
    - kind: incoming
      value: -2
      use: ranged
    - kind: speed
      value: -3
  description: <p>You are on the ground. Spend a Minor action to stand, and then end this.</p>
