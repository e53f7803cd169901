name: Kaede
type: character
icon: oni
tint: harm
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  race: Oni
  age: 31
  gold: 400
  tokens: 1
  stats:
    power:
      value: 6
    swiftness:
      value: 4
    endurance:
      value: 5
    influence:
      value: 2
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    athletics:
      rank: 2
    block:
      rank: 2
    stamina:
      rank: 2
    dodge:
      rank: 1
    poise:
      rank: 1
  biography: <p>A bodyguard between contracts.</p>
items:
  - from: examples/arc-blade
    system:
      equipped: true
  - from: examples/composite-vest
    system:
      equipped: true
  - from: examples/riot-shield
    system:
      equipped: true
  - from: examples/breaching-maul
  - from: examples/stim-shot
    system:
      quantity: 2
  - from: examples/second-wind
