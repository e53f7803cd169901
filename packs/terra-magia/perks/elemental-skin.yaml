name: Elemental Skin
type: perk
icon: aura
tint: magic
system:
  archetype: Mage
  tier: 3
  modifiers:
    - kind: resist
      type: energy
  needs:
    stat: logic
    second: intuition
    minimum: 13
  description: <p>So much power has passed through you that it no longer finds anything to burn.</p>
