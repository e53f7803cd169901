name: Marrow Ghoul
type: npc
icon: shambling-zombie
tint: radiation
bars:
  - vp
  - hp
system:
  level: 4
  hp:
    base: 26
  vp:
    base: 18
  mp:
    base: 0
  stats:
    power:
      value: 8
    swiftness:
      value: 5
    endurance:
      value: 6
    influence:
      value: 0
    logic:
      value: 1
    intuition:
      value: 3
  skills:
    athletics:
      rank: 2
    dodge:
      rank: 1
    stamina:
      rank: 3
  resistances:
    - kind: immune
      type: radiation
    - kind: weak
      type: fire
  senses: Sees in the dark
  manner: merciless
  role: brute
  biography: <p>A digger who stayed too long near a leak. It is a brute that still wears its helmet, and still goes
    toward the light.</p>
items:
  - name: Glowing Claws
    type: weapon
    icon: claw-slashes
    system:
      damage: 1d8 + 1 + 1d4[radiation]
      damageType: slashing
      stat: power
      equipped: true
      triggers:
        - on: hits
          then:
            - do: heal
              to: self
              pool: vp
              formula: damage / 2
          limit:
            uses: 1
            per: round
      description: <p>The scratches shine for a week.</p>
