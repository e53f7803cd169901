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
  description: |-
    <p>For a ranged weapon.</p>
    <p>An example made for this system. It is not from the book.</p>
