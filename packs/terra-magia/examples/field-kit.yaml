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
  description: <p>An example made for this system. It is not from the book.</p>
