name: Rooftop Lookout
type: npc
icon: hooded-assassin
tint: stabbing
bars:
  - vp
  - hp
system:
  level: 1
  hp:
    base: 7
  vp:
    base: 6
  mp:
    base: 0
  stats:
    power:
      value: 2
    swiftness:
      value: 6
    endurance:
      value: 2
    influence:
      value: 1
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    dodge:
      rank: 1
    awareness:
      rank: 2
  gold: 20
  manner: holdsGround
  role: archer
  biography: <p>An archer who picks a high spot and stays there. Up close, a lookout would rather surrender.</p>
items:
  - from: equipment/pocket-pistol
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
