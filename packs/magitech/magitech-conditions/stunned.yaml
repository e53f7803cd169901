name: Stunned
type: magitechEffect
icon: star-swirl
system:
  duration:
    value: 1
    unit: rounds
  modifiers:
    - kind: actions
      value: -99
  description: <p>You lose your next turn.</p>
