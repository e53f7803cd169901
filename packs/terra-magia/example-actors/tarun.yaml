name: Tarun
type: character
icon: monkey
tint: titan-mage
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  race: Vanara
  age: 24
  gold: 400
  tokens: 1
  stats:
    power:
      value: 3
    swiftness:
      value: 6
    endurance:
      value: 3
    influence:
      value: 3
    logic:
      value: 2
    intuition:
      value: 5
  skills:
    sneak:
      rank: 2
    dodge:
      rank: 2
    gymnastics:
      rank: 2
    awareness:
      rank: 1
    drive:
      rank: 1
  biography: <p>A courier who knows every roof in the city.</p>
items:
  - from: examples/serrated-knife
    system:
      equipped: true
  - from: examples/rail-rifle
    system:
      equipped: true
  - from: examples/padded-jacket
    system:
      equipped: true
  - from: examples/climbing-line
    system:
      equipped: true
  - from: examples/fire-grenade
  - from: examples/keen-eyes
