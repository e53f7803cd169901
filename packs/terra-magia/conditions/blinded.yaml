name: Blinded
type: effect
icon: sight-disabled
system:
  duration:
    value: 2
    unit: rounds
  modifiers:
    - kind: dice
      value: -2
      use: attack
    - kind: dice
      value: -2
      use: defence
    - kind: dice
      value: -2
      skill: awareness
      when: usually
  description: <p>You cannot see, so you strike and defend by guesswork.</p>
