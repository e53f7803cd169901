name: Marrow Rats
type: npc
icon: rat
tint: poison
bars:
  - hp
system:
  level: 1
  hp:
    base: 18
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 2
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
    sneak:
      rank: 2
  resistances:
    - kind: resist
      type: stabbing
    - kind: weak
      type: fire
  senses: Smell
  manner: fleesWhenHurt
  role: swarm
  biography: <p>A swarm of rats that have eaten something that glows. Blades pass between them, and fire scatters
    them.</p>
items:
  - name: Many Bites
    type: weapon
    icon: fangs
    system:
      damage: 1d4 + 2
      damageType: stabbing
      stat: swiftness
      ap: 2
      equipped: true
      modifiers:
        - kind: damage
          value: -2
          if:
            - of: self
              test: healthBelow
              value: "50"
      description: <p>No single bite is serious.</p>
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
