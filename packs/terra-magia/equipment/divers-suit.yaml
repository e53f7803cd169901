name: Diver's Suit
type: armor
icon: diving-helmet
system:
  price: 420
  ar: 2
  level: 2
  modifiers:
    - kind: resist
      type: radiation
    - kind: resist
      type: water
    - kind: speed
      value: -1
  description: <p>Rubber and lead, for the parts of a Titan that are still wet.</p>
