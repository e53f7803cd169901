name: Prone
type: magitechEffect
icon: falling
system:
  modifiers:
    - kind: dice
      value: -1
    - kind: defense
      value: -1
  description: <p>You are on the deck. Spend an action to stand, and then end this.</p>
