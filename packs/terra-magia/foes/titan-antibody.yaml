name: Titan Antibody
type: npc
icon: slime
tint: radiation
bars:
  - hp
prototypeToken:
  width: 2
  height: 2
system:
  level: 5
  hp:
    base: 60
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 7
    swiftness:
      value: 3
    endurance:
      value: 8
    influence:
      value: 0
    logic:
      value: 0
    intuition:
      value: 4
  skills:
    stamina:
      rank: 3
  resistances:
    - kind: resist
      type: physical
    - kind: weak
      type: electricity
    - kind: immune
      type: radiation
  size: large
  speed:
    base: 4
  senses: Feels warmth
  manner: closesIn
  role: brute
  biography: <p>The Titan is dead, but nobody has told its blood. This pale brute fills the passage and dissolves
    what does not belong.</p>
items:
  - name: Engulf
    type: weapon
    icon: slime
    system:
      damage: 2d6 + 3
      damageType: water
      stat: power
      ap: 3
      range: 2
      inflicts:
        - effect: Compendium.terra-magia.conditions.Item.corroded00000000
          severity: 1
      equipped: true
      description: <p>It is warm, and then it stings.</p>
  - name: Ponderous
    type: perk
    icon: weight
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It is slow to get moving, so it has two Major actions and not three.</p>
  - name: Splash
    type: perk
    icon: water-splash
    system:
      triggers:
        - on: isHit
          if:
            - of: other
              test: within
              value: "1"
          then:
            - do: damage
              to: other
              type: water
              formula: "2"
      description: <p>Whatever you knock out of it lands on you.</p>
