name: Weak Seam
type: perk
icon: cracked-shield
tint: electricity
system:
  archetype: Engineer
  tier: 2
  modifiers:
    - kind: penetration
      value: 2
  needs:
    stat: logic
    minimum: 6
  description: <p>Every suit of armor was put together by someone, and you know where they cut corners.</p>
