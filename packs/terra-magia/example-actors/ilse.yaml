name: Ilse
type: character
icon: nurse-female
tint: healing
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  race: Human
  age: 38
  gold: 400
  tokens: 1
  materials:
    average: 100
  stats:
    power:
      value: 2
    swiftness:
      value: 3
    endurance:
      value: 4
    influence:
      value: 3
    logic:
      value: 6
    intuition:
      value: 4
  skills:
    medicine:
      rank: 3
    techUse:
      rank: 2
    investigation:
      rank: 1
    stamina:
      rank: 1
    empathy:
      rank: 1
  biography: <p>A field medic who repairs machines too.</p>
items:
  - from: examples/coil-pistol
    system:
      equipped: true
  - from: examples/padded-jacket
    system:
      equipped: true
  - from: examples/field-kit
    system:
      equipped: true
  - from: examples/healing-gel
    system:
      quantity: 2
  - from: examples/mend-flesh
  - from: examples/tinkerer
