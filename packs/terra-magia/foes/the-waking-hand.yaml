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
  manner: holdsGround
  role: boss
  biography: <p>A boss for a seasoned party. One hand of a Titan has begun to move, and it is feeling about for the
    rest. It takes two turns in each round. Staying near it burns, and backing away draws a swipe.</p>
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
      modifiers:
        - kind: damage
          formula: 1d6
          if:
            - of: other
              test: has
              value: prone
      triggers:
        - on: hits
          if:
            - test: degrees
              value: "8"
          then:
            - do: push
              to: other
              formula: "4"
          limit:
            uses: 1
            per: turn
      description: <p>One is enough.</p>
  - name: Slam
    type: ability
    icon: quake-stomp
    system:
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
  - name: Living Marrow
    type: perk
    icon: radiations
    system:
      aura:
        size: 3
        affects: foes
        effect: Compendium.terra-magia.conditions.Item.marrowGlow000000
      description: <p>Green light pours from the broken wrist.</p>
  - name: Twitch
    type: perk
    icon: grasping-claws
    system:
      triggers:
        - on: foeLeavesReach
          if:
            - of: other
              test: within
              value: "3"
          then:
            - do: attack
              to: other
          cost:
            action: reaction
          ask: true
      description: <p>It cannot see you, but it feels you go.</p>
