name: Furnace Plate
type: armor
icon: chest-armor
system:
  ar: 4
  price: 900
  level: 3
  modifiers:
    - kind: resist
      type: fire
    - kind: dice
      value: -1
      skill: sneak
  description: <p>Foundry workers wear it to walk where the floor is red.</p>
