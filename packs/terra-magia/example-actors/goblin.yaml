name: Goblin
type: npc
icon: goblin-head
tint: poison
bars:
  - vp
  - hp
system:
  hp:
    base: 5
  vp:
    base: 4
  gold: 12
  stats:
    power:
      value: 2
    swiftness:
      value: 4
    endurance:
      value: 2
    influence:
      value: 1
    logic:
      value: 1
    intuition:
      value: 3
  skills:
    sneak:
      rank: 2
    dodge:
      rank: 1
  role: swarm
  biography: <p>Goblins scavenge in packs, and are brave in proportion to the size of the pack.</p>
  mp:
    base: 0
items:
  - from: examples/scrap-shiv
    system:
      equipped: true
