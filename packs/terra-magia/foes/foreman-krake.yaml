name: Foreman Krake
type: npc
icon: miner
tint: harm
bars:
  - vp
  - hp
system:
  level: 2
  hp:
    base: 20
  vp:
    base: 28
  mp:
    base: 0
  stats:
    power:
      value: 6
    swiftness:
      value: 3
    endurance:
      value: 5
    influence:
      value: 4
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    block:
      rank: 2
    stamina:
      rank: 2
    deception:
      rank: 1
  gold: 150
  manner: closesIn
  role: boss
  biography: <p>A boss for a new party, with two or three claim jumpers at his side, who fight better while he is
    shouting at them. He throws a charge into the thick of the party, and bargains once his VP is gone.</p>
items:
  - name: Power Pick
    type: weapon
    icon: war-pick
    system:
      damage: 1d8 + 2
      damageType: stabbing
      stat: power
      ap: 1
      price: 280
      level: 2
      equipped: true
      description: <p>A pickaxe with a piston in the head.</p>
  - name: Blasting Charge
    type: ability
    icon: dynamite
    system:
      range: 10
      area:
        shape: burst
        size: 2
      damage: 2d6
      damageType: fire
      saveSkill: dodge
      saveThreshold: 15
      saveEffect: half
      recharge:
        kind: die
        value: 5
      description: <p>He lights it from his cigar.</p>
  - from: equipment/chainweave-coat
    system:
      equipped: true
  - name: Back to Work
    type: perk
    icon: megaphone
    system:
      aura:
        size: 4
        affects: allies
        effect: Compendium.terra-magia.conditions.Item.emboldened000000
      triggers:
        - on: allyDrops
          then:
            - do: heal
              to: allies
              within: 4
              pool: vp
              formula: "3"
          limit:
            uses: 1
            per: round
      description: <p>His diggers fear him more than they fear you. One fewer of them means a larger share for the rest.</p>
  - name: Pockets Full of Powder
    type: perk
    icon: powder-bag
    system:
      triggers:
        - on: drops
          then:
            - do: damage
              to: foes
              within: 2
              type: fire
              formula: 1d6
      description: <p>When he falls, so does the cigar. It is safer to let him surrender.</p>
