name: Bone Singer
type: npc
icon: skull-staff
tint: magic
bars:
  - vp
  - hp
system:
  level: 4
  hp:
    base: 21
  vp:
    base: 24
  mp:
    base: 22
  stats:
    power:
      value: 2
    swiftness:
      value: 4
    endurance:
      value: 4
    influence:
      value: 6
    logic:
      value: 8
    intuition:
      value: 5
  skills:
    mentalFortitude:
      rank: 3
    performance:
      rank: 2
    dodge:
      rank: 1
  gold: 200
  manner: keepsDistance
  role: caster
  biography: <p>A caster who hums the note that Titan bone rings at. The singer keeps a brute in front and mends
    it.</p>
items:
  - from: spells/wind-blade
  - from: spells/thunderclap
  - from: spells/knit-wounds
  - from: spells/rust-bloom
  - from: equipment/focus-staff
    system:
      equipped: true
  - from: equipment/lined-suit
    system:
      equipped: true
