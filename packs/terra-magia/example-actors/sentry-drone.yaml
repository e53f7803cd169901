name: Sentry Drone
type: npc
icon: delivery-drone
bars:
  - vp
  - hp
system:
  summonable: true
  hp:
    base: 8
  ar:
    natural: 3
  materials:
    average: 40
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
      value: 3
    intuition:
      value: 5
  skills:
    awareness:
      rank: 2
    dodge:
      rank: 1
  role: archer
  biography: <p>It guards one door, and takes no interest in anything else.</p>
  vp:
    base: 0
  mp:
    base: 0
items:
  - from: examples/coil-pistol
    system:
      equipped: true
  - name: Machine
    type: perk
    icon: processor
    system:
      modifiers:
        - kind: weak
          type: water
        - kind: immune
          type: radiation
      description: <p>Water shorts it out, and radiation finds nothing to sicken.</p>
