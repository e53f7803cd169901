name: Smart Sight
type: mod
icon: targeting
system:
  price: 160
  level: 2
  modifiers:
    - kind: dice
      value: 1
      use: ranged
  description: <p>For a ranged weapon. A tiny spirit in the lens leans the way you should.</p>
