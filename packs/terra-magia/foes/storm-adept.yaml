name: Storm Adept
type: npc
icon: lightning-shout
tint: electricity
bars:
  - vp
  - hp
system:
  level: 3
  hp:
    base: 10
  vp:
    base: 12
  mp:
    base: 16
  stats:
    power:
      value: 2
    swiftness:
      value: 4
    endurance:
      value: 4
    influence:
      value: 3
    logic:
      value: 6
    intuition:
      value: 4
  skills:
    mentalFortitude:
      rank: 2
    dodge:
      rank: 2
  resistances:
    - kind: resist
      type: electricity
  gold: 120
  manner: keepsDistance
  role: caster
  biography: <p>A caster who backs away until the party stands in a line.</p>
items:
  - from: spells/arc-lance
  - from: spells/wind-blade
  - from: equipment/focus-staff
    system:
      equipped: true
  - from: equipment/courier-leathers
    system:
      equipped: true
