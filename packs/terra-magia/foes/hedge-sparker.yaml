name: Hedge Sparker
type: npc
icon: wizard-face
tint: magic
bars:
  - vp
  - hp
system:
  level: 1
  hp:
    base: 6
  vp:
    base: 4
  mp:
    base: 6
  stats:
    power:
      value: 1
    swiftness:
      value: 3
    endurance:
      value: 2
    influence:
      value: 2
    logic:
      value: 5
    intuition:
      value: 3
  skills:
    dodge:
      rank: 1
    mentalFortitude:
      rank: 1
  gold: 25
  manner: fleesWhenHurt
  role: caster
  biography: <p>A caster who learned two spells from a pamphlet. A sparker opens with fire, and hides when the mana
    runs out.</p>
items:
  - from: spells/ember-dart
  - from: spells/static-snare
  - from: equipment/boot-knife
    system:
      equipped: true
  - name: Rank and File
    type: perk
    icon: backup
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It hangs back and waits for someone else to go first, so it has two Major actions and not
        three.</p>
