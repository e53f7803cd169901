name: Scrap Hound
type: npc
icon: robot-golem
tint: gear
bars:
  - hp
system:
  summonable: true
  level: 1
  hp:
    base: 15
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 6
    swiftness:
      value: 4
    endurance:
      value: 3
    influence:
      value: 0
    logic:
      value: 1
    intuition:
      value: 3
  skills:
    athletics:
      rank: 1
    awareness:
      rank: 1
  resistances:
    - kind: weak
      type: water
    - kind: immune
      type: radiation
  ar:
    natural: 1
  speed:
    base: 8
  manner: closesIn
  role: brute
  biography: <p>A drone on four legs, bolted together from whatever was lying about. It runs down the nearest foe
    and does not let go.</p>
items:
  - name: Vice Jaws
    type: weapon
    icon: wolf-trap
    system:
      damage: 1d6 + 2
      damageType: crushing
      stat: power
      equipped: true
      description: <p>They came off a workbench.</p>
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
