name: Glass Moths
type: npc
icon: butterfly
tint: air
bars:
  - hp
system:
  level: 2
  hp:
    base: 18
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 1
    swiftness:
      value: 5
    endurance:
      value: 3
    influence:
      value: 0
    logic:
      value: 0
    intuition:
      value: 3
  skills:
    dodge:
      rank: 2
  resistances:
    - kind: resist
      type: stabbing
    - kind: weak
      type: air
  manner: closesIn
  role: swarm
  biography: <p>A swarm with wings like broken bottles. It follows the brightest light in the room.</p>
items:
  - name: Cutting Cloud
    type: weapon
    icon: shattered-glass
    system:
      damage: 1d6
      damageType: slashing
      stat: swiftness
      ap: 1
      ailment: bleeding
      severity: 1
      equipped: true
      description: <p>It is like walking through a window, slowly.</p>
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
