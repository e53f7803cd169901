name: Weapon Drill II
type: perk
icon: sword-spin
tint: mercenary
system:
  archetype: Soldier
  tier: 2
  rank: 2
  modifiers:
    - kind: damage
      value: 2
  needs:
    stat: power
    minimum: 6
  description: <p>You have stopped aiming at people and started aiming just behind them.</p>
