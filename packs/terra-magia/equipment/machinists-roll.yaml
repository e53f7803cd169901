name: Machinist's Roll
type: gear
icon: toolbox
system:
  price: 90
  modifiers:
    - kind: dice
      value: 1
      use: crafting
    - kind: dice
      value: 1
      skill: techUse
      when: sometimes
  description: <p>Thirty small tools in canvas, each in its own pocket.</p>
