name: Survey Drone
type: npc
icon: delivery-drone
tint: electricity
bars:
  - hp
system:
  level: 1
  hp:
    base: 10
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 1
    swiftness:
      value: 4
    endurance:
      value: 2
    influence:
      value: 0
    logic:
      value: 2
    intuition:
      value: 6
  skills:
    dodge:
      rank: 1
    awareness:
      rank: 2
  resistances:
    - kind: weak
      type: water
    - kind: immune
      type: radiation
  ar:
    natural: 1
  size: small
  senses: Sees in the dark
  manner: keepsDistance
  role: archer
  biography: <p>A drone that was built to measure tunnels, and now removes whatever is in the way of the measurement.
    Water shorts it out.</p>
items:
  - name: Ranging Spark
    type: weapon
    icon: focused-lightning
    system:
      damage: 1d6 + 2
      damageType: electricity
      stat: intuition
      ranged: true
      range: 12
      equipped: true
      description: <p>It was meant to find the distance to a wall.</p>
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
  - from: equipment/drone-core
