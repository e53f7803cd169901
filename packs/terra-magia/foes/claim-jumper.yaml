name: Claim Jumper
type: npc
icon: bandit
tint: harm
bars:
  - vp
  - hp
system:
  level: 1
  hp:
    base: 9
  vp:
    base: 6
  mp:
    base: 0
  stats:
    power:
      value: 5
    swiftness:
      value: 3
    endurance:
      value: 2
    influence:
      value: 2
    logic:
      value: 1
    intuition:
      value: 2
  skills:
    dodge:
      rank: 1
    sneak:
      rank: 1
  gold: 15
  manner: fleesWhenHurt
  role: swarm
  biography: <p>A digger who finds it easier to let others dig. Claim jumpers come in threes and fours, and run
    once half are down.</p>
items:
  - from: equipment/pipe-wrench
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
