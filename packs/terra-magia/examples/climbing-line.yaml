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
  description: <p>Thirty metres of light cord, with a knot every metre.</p>
