name: Emboldened
type: effect
icon: flying-flag
tint: assassin
system:
  duration:
    value: 2
    unit: rounds
  modifiers:
    - kind: bonus
      value: 1
      use: attack
    - kind: damage
      value: 1
    - kind: dice
      value: 1
      use: mentalAilment
  description: <p>Someone believes that you can do this, and for now so do you.</p>
