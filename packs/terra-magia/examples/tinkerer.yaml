name: Tinkerer
type: perk
icon: tinker
system:
  archetype: Engineer
  needs:
    stat: logic
    minimum: 5
  modifiers:
    - kind: dice
      value: 1
      use: crafting
  description: <p>You have never owned a thing that you did not take apart.</p>
