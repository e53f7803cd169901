name: Tobias Reed
type: character
icon: beard
tint: healing
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  age: 52
  gold: 200
  stats:
    power:
      value: 2
    swiftness:
      value: 4
    endurance:
      value: 4
    influence:
      value: 1
    logic:
      value: 5
    intuition:
      value: 6
  skills:
    medicine:
      rank: 2
    empathy:
      rank: 2
    dodge:
      rank: 2
    stamina:
      rank: 1
    awareness:
      rank: 1
  biography: <p>A human medic who gets the dying back on their feet.</p><p>After twenty years in a mine hospital,
    he has decided to get there earlier.</p>
items:
  - from: races/human
  - from: perks/field-surgeon
  - from: spells/knit-wounds
  - from: spells/water-jet
  - from: equipment/pocket-pistol
    system:
      equipped: true
  - from: equipment/chainweave-coat
    system:
      equipped: true
  - from: equipment/trauma-patch
    system:
      quantity: 2
  - from: equipment/clotting-foam
