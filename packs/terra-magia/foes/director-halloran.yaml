name: Director Halloran
type: npc
icon: spy
tint: assassin
bars:
  - vp
  - hp
system:
  level: 5
  hp:
    base: 30
  vp:
    base: 54
  mp:
    base: 30
  stats:
    power:
      value: 3
    swiftness:
      value: 6
    endurance:
      value: 5
    influence:
      value: 8
    logic:
      value: 8
    intuition:
      value: 6
  skills:
    dodge:
      rank: 3
    mentalFortitude:
      rank: 3
    deception:
      rank: 3
    persuasion:
      rank: 2
  gold: 900
  deathStages: true
  extraActions:
    major: 1
    reaction: 1
  ar:
    natural: 2
  manner: keepsDistance
  role: boss
  biography: <p>A boss who owns the mine, the town and the newspaper. She never meets anyone without two wardens, and
    is hard to reach while one stands beside her. She has a second Reaction, and punishes every mistake.</p>
items:
  - from: spells/wind-blade
  - from: spells/arc-lance
  - from: spells/titan-glare
  - from: spells/dazzle
  - from: perks/true-casting
  - from: equipment/duelling-foil
    system:
      equipped: true
  - from: equipment/lined-suit
    system:
      equipped: true
  - from: equipment/trauma-patch
    system:
      quantity: 2
  - name: Delegate
    type: perk
    icon: shadow-follower
    system:
      modifiers:
        - kind: armor
          value: 2
          if:
            - of: self
              test: allyBeside
      description: <p>There is always an employee between her and the problem.</p>
  - name: Penalty Clause
    type: perk
    icon: scroll-quill
    system:
      triggers:
        - on: isMissed
          if:
            - of: other
              test: within
              value: "1"
          then:
            - do: attack
              to: other
          cost:
            action: reaction
          ask: true
        - on: isHit
          if:
            - test: using
              value: spell
          then:
            - do: lose
              to: other
              pool: mp
              formula: "1"
            - do: heal
              to: self
              pool: mp
              formula: "1"
          limit:
            uses: 1
            per: round
      description: <p>A missed blow meets her foil, and she takes a commission on every spell.</p>
  - name: Exit Strategy
    type: perk
    icon: exit-door
    system:
      triggers:
        - on: wouldDrop
          then:
            - do: stayUp
            - do: effect
              to: self
              effect: Compendium.terra-magia.conditions.Item.invisible0000000
              rounds: 1
          limit:
            uses: 1
            per: fight
      description: <p>She has never entered a room without buying its back door.</p>
