name: Suzu Nightingale
type: character
icon: woman-elf-face
tint: assassin
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  age: 31
  gold: 260
  stats:
    power:
      value: 2
    swiftness:
      value: 5
    endurance:
      value: 4
    influence:
      value: 6
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    persuasion:
      rank: 2
    deception:
      rank: 2
    dodge:
      rank: 2
    performance:
      rank: 1
    empathy:
      rank: 1
  biography: <p>An Oni envoy who talks first, and fences if that fails.</p><p>She has been a singer, a solicitor
    and, for one profitable week, a duchess.</p>
items:
  - from: races/oni
  - from: perks/silver-tongue
  - from: perks/rallying-shout
  - from: spells/dazzle
  - from: equipment/duelling-foil
    system:
      equipped: true
  - from: equipment/lined-suit
    system:
      equipped: true
  - from: equipment/trauma-patch
