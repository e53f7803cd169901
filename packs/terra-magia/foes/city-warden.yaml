name: City Warden
type: npc
icon: visored-helm
tint: armor
bars:
  - vp
  - hp
system:
  level: 3
  hp:
    base: 18
  vp:
    base: 18
  mp:
    base: 0
  stats:
    power:
      value: 7
    swiftness:
      value: 3
    endurance:
      value: 5
    influence:
      value: 3
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    block:
      rank: 2
    poise:
      rank: 2
    awareness:
      rank: 1
  gold: 50
  manner: closesIn
  role: brute
  biography: <p>A brute with a badge. Wardens work in pairs, and would rather arrest than kill.</p>
items:
  - from: equipment/shock-baton
    system:
      equipped: true
  - from: equipment/warden-plate
    system:
      equipped: true
  - from: equipment/folding-buckler
    system:
      equipped: true
  - name: Partner
    type: perk
    icon: two-shadows
    system:
      triggers:
        - on: allyIsHit
          if:
            - of: ally
              test: within
              value: "1"
          then:
            - do: takeHit
          cost:
            action: reaction
          ask: true
      description: <p>A warden is trained to step in front of whoever signs the wages.</p>
