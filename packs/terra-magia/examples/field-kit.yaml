name: Field Kit
type: gear
icon: first-aid-kit
tint: healing
system:
  price: 60
  modifiers:
    - kind: dice
      value: 1
      skill: medicine
      when: usually
  description: <p>Dressings, splints and a small book with the important pages turned down.</p>
