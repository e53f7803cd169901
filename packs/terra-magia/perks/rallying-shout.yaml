name: Rallying Shout
type: perk
icon: shouting
tint: assassin
system:
  archetype: Envoy
  tier: 1
  uses:
    max: 2
    rest: quick
  action: minor
  range: 10
  healing: 1d4 + Influence/2
  healingPool: vp
  needs:
    stat: influence
    minimum: 2
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.emboldened000000
  description: <p>You say the one thing that a friend needs to hear, very loudly.</p>
