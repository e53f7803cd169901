name: Enforcer
type: npc
icon: robot-helmet
tint: armor
bars:
  - vp
  - hp
system:
  level: 2
  vp:
    base: 10
  gold: 60
  stats:
    power:
      value: 5
    swiftness:
      value: 3
    endurance:
      value: 5
    influence:
      value: 2
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    block:
      rank: 2
    stamina:
      rank: 1
    athletics:
      rank: 1
  role: brute
  biography: <p>A debt collector who brings a maul in case the door is shut.</p>
  mp:
    base: 0
items:
  - from: examples/breaching-maul
    system:
      equipped: true
  - from: examples/composite-vest
    system:
      equipped: true
