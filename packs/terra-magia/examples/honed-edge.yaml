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
  description: <p>For a weapon. An edge so fine that it hums in a draught.</p>
