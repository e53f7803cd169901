name: Pit Bruiser
type: npc
icon: brute
tint: harm
bars:
  - vp
  - hp
system:
  level: 2
  hp:
    base: 13
  vp:
    base: 11
  mp:
    base: 0
  stats:
    power:
      value: 6
    swiftness:
      value: 2
    endurance:
      value: 5
    influence:
      value: 1
    logic:
      value: 1
    intuition:
      value: 2
  skills:
    block:
      rank: 1
    stamina:
      rank: 2
    athletics:
      rank: 2
  gold: 40
  manner: closesIn
  role: brute
  biography: <p>A brute who is paid to stand in doorways. A bruiser goes for the biggest opponent, as a matter of
    pride.</p>
items:
  - name: Sledge
    type: weapon
    icon: flat-hammer
    system:
      damage: 1d8 + 2
      damageType: crushing
      stat: power
      twoHanded: true
      price: 60
      equipped: true
      description: <p>It is for breaking rock, mostly.</p>
  - from: equipment/courier-leathers
    system:
      equipped: true
  - name: Wounded Pride
    type: perk
    icon: enrage
    system:
      modifiers:
        - kind: damage
          value: 2
          if:
            - of: self
              test: healthBelow
              value: "50"
      description: <p>Until now it was only a job.</p>
