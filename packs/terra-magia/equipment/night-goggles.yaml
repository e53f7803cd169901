name: Night Goggles
type: gear
icon: steampunk-goggles
system:
  price: 220
  level: 2
  modifiers:
    - kind: dice
      value: 1
      skill: awareness
      when: usually
  description: <p>They turn darkness into a grainy green afternoon.</p>
