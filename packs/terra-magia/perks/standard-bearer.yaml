name: Standard Bearer
type: perk
icon: flying-flag
tint: assassin
system:
  archetype: Envoy
  tier: 2
  aura:
    size: 3
    affects: allies
    effect: Compendium.terra-magia.conditions.Item.emboldened000000
  needs:
    stat: influence
    minimum: 5
  description: <p>You stand as if the fight were already won, and those near you come to believe it.</p>
