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
  description: <p>An example made for this system. It is not from the book.</p>
