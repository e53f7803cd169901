name: The Pacemaker
type: npc
icon: techno-heart
tint: radiation
bars:
  - hp
prototypeToken:
  width: 2
  height: 2
system:
  level: 3
  hp:
    base: 110
  vp:
    base: 0
  mp:
    base: 0
  stats:
    power:
      value: 8
    swiftness:
      value: 3
    endurance:
      value: 7
    influence:
      value: 0
    logic:
      value: 4
    intuition:
      value: 5
  skills:
    block:
      rank: 1
    stamina:
      rank: 3
  resistances:
    - kind: weak
      type: water
    - kind: immune
      type: radiation
  ar:
    natural: 2
  size: large
  turns: 2
  speed:
    base: 4
  senses: Feels every pulse in the room
  biography: <p>A boss for four new characters. Someone built this machine to keep a Titan’s heart beating, and
    it treats all visitors as a blockage. It takes two turns in each round, and water shorts it out.</p>
items:
  - name: Suture Arm
    type: weapon
    icon: robot-grab
    system:
      damage: 1d10 + 5
      damageType: stabbing
      stat: power
      ap: 1
      range: 2
      equipped: true
      description: <p>A needle as long as a sword, already threaded.</p>
  - name: Defibrillate
    type: perk
    icon: heart-battery
    system:
      active: true
      action: major
      actions: 2
      area:
        shape: cone
        size: 6
      damage: 3d6
      damageType: electricity
      saveSkill: dodge
      saveThreshold: 15
      saveEffect: half
      recharge:
        kind: die
        value: 6
      description: <p>Everything metal in the room starts to hum, and then it lets go.</p>
  - name: Steady Beat
    type: perk
    icon: heart-beats
    system:
      modifiers:
        - kind: major
          value: -1
      description: <p>It has two turns in each round, with two Major actions in each.</p>
  - from: equipment/titan-marrow
  - from: equipment/drone-core
