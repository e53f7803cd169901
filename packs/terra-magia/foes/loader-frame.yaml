name: Loader Frame
type: npc
icon: battle-mech
tint: gear
bars:
  - hp
prototypeToken:
  width: 2
  height: 2
system:
  level: 4
  hp:
    base: 48
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 8
    swiftness:
      value: 2
    endurance:
      value: 7
    influence:
      value: 0
    logic:
      value: 1
    intuition:
      value: 2
  skills:
    block:
      rank: 2
    break:
      rank: 3
  resistances:
    - kind: weak
      type: water
    - kind: immune
      type: radiation
  ar:
    natural: 4
  size: large
  speed:
    base: 4
  manner: closesIn
  role: brute
  biography: <p>A cargo drone three metres tall. It picks people up and stacks them.</p>
items:
  - name: Cargo Claw
    type: weapon
    icon: mechanical-arm
    system:
      damage: 2d6 + 2
      damageType: crushing
      stat: power
      ap: 1
      range: 2
      inflicts:
        - effect: Compendium.terra-magia.conditions.Item.grappled00000000
      equipped: true
      description: <p>It is rated for two tonnes.</p>
  - name: Ponderous
    type: perk
    icon: weight
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It is slow to get moving, so it has two Major actions and not three.</p>
  - from: equipment/drone-core
    system:
      quantity: 2
