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
  triggers:
    - on: isDamaged
      if:
        - test: damageType
          value: energy
      then:
        - do: heal
          to: self
          pool: mp
          formula: "2"
      limit:
        uses: 1
        per: round
  description: <p>So much power has passed through you that it no longer finds anything to burn.</p>
