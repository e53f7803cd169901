name: Honed Edge
type: mod
icon: diamond-hilt
system:
  price: 100
  modifiers:
    - kind: damage
      value: 1
    - kind: penetration
      value: 1
  description: |-
    <p>For a weapon.</p>
    <p>An example made for this system. It is not from the book.</p>
