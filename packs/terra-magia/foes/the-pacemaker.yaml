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
    base: 170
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
  manner: closesIn
  role: boss
  biography: <p>A boss for four new characters. Someone built this machine to keep a Titan’s heart beating, and it
    treats all visitors as a blockage. It takes two turns in each round, mends itself until water shorts it out, and
    speeds up as it fails.</p>
items:
  - name: Suture Arm
    type: weapon
    icon: robot-grab
    system:
      damage: 1d10 + 6
      damageType: stabbing
      stat: power
      ap: 1
      range: 2
      equipped: true
      triggers:
        - on: hits
          if:
            - of: other
              test: beyond
              value: "1"
          then:
            - do: pull
              to: other
              formula: "1"
      description: <p>A needle as long as a sword, already threaded.</p>
  - name: Defibrillate
    type: ability
    icon: heart-battery
    system:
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
  - name: Self-Repair
    type: perk
    icon: auto-repair
    system:
      triggers:
        - on: turnStarts
          if:
            - of: self
              test: lacks
              value: shortedout
          then:
            - do: heal
              to: self
              pool: hp
              formula: "3"
        - on: isDamaged
          if:
            - test: damageType
              value: water
          then:
            - do: effect
              to: self
              effect: Compendium.terra-magia.conditions.Item.shortedOut000000
              rounds: 1
          limit:
            uses: 1
            per: round
      description: <p>Small arms follow the large ones about, and stitch up whatever you break.</p>
  - name: Racing Pulse
    type: perk
    icon: heart-beats
    system:
      modifiers:
        - kind: major
          value: 1
          if:
            - of: self
              test: healthBelow
              value: "50"
      description: <p>The kind voice begins to count very quickly.</p>
