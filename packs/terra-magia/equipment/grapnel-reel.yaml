name: Grapnel Reel
type: gear
icon: grapple
system:
  price: 80
  modifiers:
    - kind: dice
      value: 2
      skill: athletics
      when: sometimes
  description: <p>A hook, twenty metres of wire and a strong spring.</p>
