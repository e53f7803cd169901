name: Marrow Lamp
type: gear
icon: lantern
system:
  price: 30
  modifiers:
    - kind: dice
      value: 1
      skill: investigation
      when: sometimes
  description: <p>A crumb of Titan marrow in a jar. It will outlast you.</p>
