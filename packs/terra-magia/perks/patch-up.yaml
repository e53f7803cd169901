name: Patch Up
type: perk
icon: bandaged
tint: healing
system:
  archetype: Medic
  tier: 1
  uses:
    max: 2
    rest: quick
  action: major
  range: 1
  healing: 1d6 + Logic/2
  healingPool: vp
  needs:
    stat: logic
    minimum: 3
  ailment: bleeding
  severity: -3
  description: <p>A strap here, a sharp word there, and they are good for another round.</p>
