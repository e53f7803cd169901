name: Stunned
type: effect
icon: star-swirl
system:
  duration:
    value: 1
    unit: rounds
  modifiers:
    - kind: major
      value: -99
    - kind: minor
      value: -99
    - kind: reaction
      value: -99
    - kind: incoming
      value: 1
  description: <p>Your head rings, and you lose your next turn.</p>
