name: Lined Suit
type: armor
icon: tie
system:
  price: 280
  ar: 1
  sleepable: true
  level: 2
  modifiers:
    - kind: dice
      value: 1
      skill: persuasion
      when: sometimes
  description: <p>Good tailoring, with spider silk between the cloth and the lining.</p>
