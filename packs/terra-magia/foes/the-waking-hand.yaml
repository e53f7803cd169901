name: The Waking Hand
type: npc
icon: evil-hand
tint: radiation
bars:
  - hp
prototypeToken:
  width: 3
  height: 3
system:
  level: 7
  hp:
    base: 150
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 10
    swiftness:
      value: 3
    endurance:
      value: 10
    influence:
      value: 0
    logic:
      value: 1
    intuition:
      value: 5
  skills:
    block:
      rank: 2
    stamina:
      rank: 3
  resistances:
    - kind: immune
      type: radiation
    - kind: resist
      type: fire
  ar:
    natural: 4
  size: huge
  turns: 2
  biography: <p>A boss for a seasoned party. One hand of a Titan has begun to move, and it is feeling about for
    the rest. It takes two turns in each round.</p>
items:
  - name: Finger
    type: weapon
    icon: pointing
    system:
      damage: 2d8 + 3
      damageType: crushing
      stat: power
      ap: 2
      range: 3
      equipped: true
      description: <p>One is enough.</p>
  - name: Slam
    type: perk
    icon: quake-stomp
    system:
      active: true
      action: major
      actions: 2
      range: 4
      area:
        shape: square
        size: 3
      damage: 4d6
      damageType: crushing
      saveSkill: dodge
      saveThreshold: 20
      saveEffect: half
      inflicts:
        - effect: Compendium.terra-magia.conditions.Item.prone00000000000
          rounds: 1
      recharge:
        kind: die
        value: 5
      description: <p>The palm comes down like a roof.</p>
  - name: Vast
    type: perk
    icon: giant
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It has two turns in each round, with two Major actions in each.</p>
  - from: equipment/titan-marrow
    system:
      quantity: 5
