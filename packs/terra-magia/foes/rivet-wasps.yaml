name: Rivet Wasps
type: npc
icon: wasp-sting
tint: electricity
bars:
  - hp
system:
  level: 3
  hp:
    base: 39
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 2
    swiftness:
      value: 8
    endurance:
      value: 3
    influence:
      value: 0
    logic:
      value: 1
    intuition:
      value: 4
  skills:
    dodge:
      rank: 2
  resistances:
    - kind: resist
      type: stabbing
    - kind: weak
      type: water
    - kind: immune
      type: radiation
  manner: closesIn
  role: swarm
  biography: <p>A swarm of thumb-sized repair drones. They have decided that you are a leak.</p>
items:
  - name: Hot Rivets
    type: weapon
    icon: nails
    system:
      damage: 1d6 + 1d4[fire]
      damageType: stabbing
      stat: swiftness
      ap: 2
      equipped: true
      description: <p>Each one is placed with great care.</p>
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
