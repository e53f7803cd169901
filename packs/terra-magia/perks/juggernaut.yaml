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
  description: <p>Blades turn on you, and you have stopped noticing.</p>
