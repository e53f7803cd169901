name: Warden Drone
type: npc
icon: sentry-gun
tint: armor
bars:
  - hp
system:
  level: 2
  hp:
    base: 24
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 3
    swiftness:
      value: 3
    endurance:
      value: 4
    influence:
      value: 0
    logic:
      value: 2
    intuition:
      value: 7
  skills:
    awareness:
      rank: 2
  resistances:
    - kind: weak
      type: water
    - kind: immune
      type: radiation
  ar:
    natural: 3
  senses: Sees in the dark
  manner: holdsGround
  role: archer
  biography: <p>An armored drone that gives one warning. It nets the nearest intruder and shocks the rest.</p>
items:
  - name: Stun Coil
    type: weapon
    icon: tesla-coil
    system:
      damage: 1d6 + 2
      damageType: electricity
      stat: intuition
      ranged: true
      range: 10
      equipped: true
      description: <p>A blue arc leaps from its nose.</p>
  - from: equipment/net-caster
    system:
      equipped: true
  - name: Simple Mind
    type: perk
    icon: cog
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It thinks of one thing at a time, so it has two Major actions and not three.</p>
  - from: equipment/drone-core
