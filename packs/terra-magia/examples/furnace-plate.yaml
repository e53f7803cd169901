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
  description: <p>An example made for this system. It is not from the book.</p>
