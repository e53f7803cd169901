name: Climbing Line
type: gear
icon: rope-coil
system:
  price: 20
  modifiers:
    - kind: dice
      value: 1
      skill: athletics
      when: sometimes
  description: <p>An example made for this system. It is not from the book.</p>
