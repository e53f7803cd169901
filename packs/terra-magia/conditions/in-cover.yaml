name: In Cover
type: effect
icon: barricade
tint: armor
system:
  duration:
    unit: fight
  modifiers:
    - kind: dice
      value: 1
      skill: dodge
    - kind: incoming
      value: -1
      use: ranged
  description: <p>Something solid stands between you and the shooters. End this when you leave it.</p>
