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
  triggers:
    - on: hits
      if:
        - test: using
          value: melee
        - test: degrees
          value: "5"
      then:
        - do: effect
          to: other
          effect: Compendium.terra-magia.conditions.Item.prone00000000000
          rounds: 1
      limit:
        uses: 1
        per: round
  description: <p>You have stopped aiming at people and started aiming just behind them.</p>
