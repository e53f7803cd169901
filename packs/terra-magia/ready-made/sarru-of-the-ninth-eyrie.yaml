name: Sarru of the Ninth Eyrie
type: character
icon: eagle-head
tint: air
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  age: 29
  gold: 320
  stats:
    power:
      value: 2
    swiftness:
      value: 3
    endurance:
      value: 4
    influence:
      value: 2
    logic:
      value: 6
    intuition:
      value: 5
  skills:
    mentalFortitude:
      rank: 2
    dodge:
      rank: 2
    investigation:
      rank: 2
    awareness:
      rank: 1
    persuasion:
      rank: 1
  biography: <p>An Anzu mage who burns one foe cheaply, or a crowd at some cost.</p><p>He dislikes ceilings, and
    is writing a thesis on the largest ones in the world.</p>
items:
  - from: races/anzu
  - from: spells/ember-dart
  - from: spells/scalding-fan
  - from: spells/stone-skin
  - from: equipment/focus-staff
    system:
      equipped: true
  - from: equipment/courier-leathers
    system:
      equipped: true
  - from: equipment/mana-cell
    system:
      quantity: 2
  - from: equipment/trauma-patch
