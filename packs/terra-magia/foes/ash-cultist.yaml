name: Ash Cultist
type: npc
icon: cultist
tint: fire
bars:
  - vp
  - hp
system:
  level: 2
  hp:
    base: 8
  vp:
    base: 8
  mp:
    base: 10
  stats:
    power:
      value: 2
    swiftness:
      value: 3
    endurance:
      value: 3
    influence:
      value: 4
    logic:
      value: 5
    intuition:
      value: 3
  skills:
    mentalFortitude:
      rank: 2
    dodge:
      rank: 1
  resistances:
    - kind: resist
      type: fire
  gold: 30
  manner: keepsDistance
  role: caster
  biography: <p>A caster who believes that the Titans are only sleeping, and that enough fire will wake one.</p>
items:
  - from: spells/ember-dart
  - from: spells/scalding-fan
  - from: equipment/boot-knife
    system:
      equipped: true
  - name: Last Offering
    type: perk
    icon: burning-embers
    system:
      triggers:
        - on: drops
          then:
            - do: effect
              to: foes
              within: 1
              effect: Compendium.terra-magia.conditions.Item.burning000000000
              formula: "1"
      description: <p>The robes are soaked in lamp oil, on purpose.</p>
