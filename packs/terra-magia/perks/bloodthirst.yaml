name: Bloodthirst
type: perk
icon: bloody-sword
tint: mercenary
system:
  archetype: Soldier
  tier: 1
  triggers:
    - on: dropsFoe
      then:
        - do: heal
          to: self
          pool: vp
          formula: "1"
  needs:
    stat: power
    minimum: 3
  description: <p>Each one who falls makes the next look easier.</p>
