name: No Way Past
type: perk
icon: halt
tint: mercenary
system:
  archetype: Soldier
  tier: 2
  triggers:
    - on: foeLeavesReach
      then:
        - do: attack
          to: other
      cost:
        action: reaction
      ask: true
  needs:
    stat: power
    second: swiftness
    minimum: 9
  description: <p>Anyone may walk up to you. Leaving is another matter.</p>
