name: Bodyguard
type: perk
icon: surrounded-shield
tint: mercenary
system:
  archetype: Soldier
  tier: 1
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
  needs:
    stat: endurance
    minimum: 5
  description: <p>You have a habit of being in the way, and your friends love you for it.</p>
