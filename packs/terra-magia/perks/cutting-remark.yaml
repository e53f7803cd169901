name: Cutting Remark
type: perk
icon: screaming
tint: assassin
system:
  archetype: Envoy
  tier: 2
  uses:
    max: 2
    rest: quick
  action: minor
  range: 10
  saveSkill: mentalFortitude
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.weakened00000000
      rounds: 2
  needs:
    stat: influence
    minimum: 6
  modifiers:
    - kind: dice
      value: 1
      use: attack
      if:
        - of: other
          test: has
          value: weakened
  description: <p>You find what a foe is ashamed of, and mention it.</p>
