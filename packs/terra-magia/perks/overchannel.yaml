name: Overchannel
type: perk
icon: embrassed-energy
tint: magic
system:
  archetype: Mage
  tier: 2
  modifiers:
    - kind: damage
      formula: extraMp * 2
      if:
        - test: using
          value: spell
  needs:
    stat: logic
    minimum: 6
  description: <p>Any spell that hurts will take more mana than it was written for, if you lean on it.</p>
