name: Bounty Sniper
type: npc
icon: dead-eye
tint: stabbing
bars:
  - vp
  - hp
system:
  level: 3
  hp:
    base: 10
  vp:
    base: 12
  mp:
    base: 0
  stats:
    power:
      value: 2
    swiftness:
      value: 6
    endurance:
      value: 3
    influence:
      value: 2
    logic:
      value: 3
    intuition:
      value: 6
  skills:
    sneak:
      rank: 3
    dodge:
      rank: 2
    awareness:
      rank: 2
  gold: 90
  manner: keepsDistance
  role: archer
  biography: <p>An archer who has been lying in the same spot since yesterday. After two shots, a sniper moves.</p>
items:
  - name: Long Rifle
    type: weapon
    icon: lee-enfield
    system:
      damage: 1d10 + 3
      damageType: stabbing
      stat: intuition
      ranged: true
      range: 60
      ap: 2
      twoHanded: true
      price: 600
      level: 3
      equipped: true
      modifiers:
        - kind: damage
          formula: 1d4
          if:
            - of: other
              test: alone
      description: <p>It has a name engraved on the stock, and several crossed out.</p>
  - from: equipment/courier-leathers
    system:
      equipped: true
  - name: Patient
    type: perk
    icon: hourglass
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>Working the bolt takes time, so the sniper has two Major actions and not three.</p>
