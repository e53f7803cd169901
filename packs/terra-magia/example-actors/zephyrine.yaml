name: Zephyrine
type: character
icon: eagle-head
tint: air
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  race: Anzu
  age: 45
  gold: 400
  tokens: 1
  stats:
    power:
      value: 2
    swiftness:
      value: 4
    endurance:
      value: 3
    influence:
      value: 5
    logic:
      value: 5
    intuition:
      value: 3
  skills:
    persuasion:
      rank: 2
    mentalFortitude:
      rank: 2
    performance:
      rank: 1
    dodge:
      rank: 1
    investigation:
      rank: 1
  biography: <p>A lecturer in applied magic, on leave.</p>
items:
  - from: examples/spark-bolt
  - from: examples/flame-burst
  - from: examples/force-ward
  - from: examples/tailwind
  - from: examples/dread
