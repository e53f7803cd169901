name: Surgeon's Bag
type: gear
icon: medical-pack
tint: healing
system:
  price: 140
  modifiers:
    - kind: dice
      value: 1
      skill: medicine
      when: usually
  description: <p>Clamps, thread, spirits and a strap to bite on.</p>
