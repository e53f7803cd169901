name: Gut Crawler
type: npc
icon: centipede
tint: poison
bars:
  - hp
system:
  level: 2
  hp:
    base: 30
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 7
    swiftness:
      value: 4
    endurance:
      value: 4
    influence:
      value: 0
    logic:
      value: 0
    intuition:
      value: 2
  skills:
    sneak:
      rank: 2
    athletics:
      rank: 2
  ar:
    natural: 2
  senses: Feels footsteps
  manner: huntsWeakest
  role: brute
  biography: <p>A brute of a centipede that lives in the tubes of dead Titans. It drops from the ceiling on whoever
    is last in line.</p>
items:
  - name: Venom Hooks
    type: weapon
    icon: insect-jaws
    system:
      damage: 1d6 + 2
      damageType: stabbing
      stat: power
      inflicts:
        - effect: Compendium.terra-magia.conditions.Item.poisoned00000000
          severity: 1
      equipped: true
      description: <p>They go in easily, and they leak.</p>
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
