name: Deep Well
type: perk
icon: water-drop
tint: magic
system:
  archetype: Mage
  tier: 1
  uses:
    max: 1
    rest: full
  action: minor
  range: 0
  healing: 1d6 + Logic/2
  healingPool: mp
  needs:
    stat: logic
    minimum: 4
  modifiers:
    - kind: maximum
      value: 3
      pool: mp
  exceptions:
    - rule: quickRestMp
      value: 50
  description: <p>There is always a little more at the bottom, if you sit still and let it seep in.</p>
