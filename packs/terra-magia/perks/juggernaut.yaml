name: Juggernaut
type: perk
icon: armor-punch
tint: mercenary
system:
  archetype: Soldier
  tier: 3
  modifiers:
    - kind: armor
      value: 1
    - kind: resist
      type: crushing
  needs:
    stat: endurance
    minimum: 7
  exceptions:
    - rule: sleepsInArmor
      value: 1
  triggers:
    - on: wouldDrop
      then:
        - do: stayUp
      limit:
        uses: 1
        per: rest
  description: <p>Blades turn on you, and you have stopped noticing.</p>
