name: Director Halloran
type: npc
icon: spy
tint: assassin
bars:
  - vp
  - hp
system:
  level: 5
  hp:
    base: 24
  vp:
    base: 40
  mp:
    base: 30
  stats:
    power:
      value: 3
    swiftness:
      value: 6
    endurance:
      value: 5
    influence:
      value: 8
    logic:
      value: 8
    intuition:
      value: 6
  skills:
    dodge:
      rank: 3
    mentalFortitude:
      rank: 3
    deception:
      rank: 3
    persuasion:
      rank: 2
  gold: 900
  deathStages: true
  extraActions:
    major: 1
    reaction: 1
  ar:
    natural: 2
  biography: <p>A boss who owns the mine, the town and the newspaper. She never meets anyone without two wardens,
    and she has a second Reaction.</p>
items:
  - from: spells/wind-blade
  - from: spells/arc-lance
  - from: spells/titan-glare
  - from: spells/dazzle
  - from: perks/true-casting
  - from: equipment/duelling-foil
    system:
      equipped: true
  - from: equipment/lined-suit
    system:
      equipped: true
  - from: equipment/trauma-patch
    system:
      quantity: 2
