name: True Casting
type: perk
icon: magic-palm
tint: magic
system:
  archetype: Mage
  tier: 1
  modifiers:
    - kind: dice
      value: 1
      stat: logic
      use: attack
  needs:
    stat: logic
    minimum: 5
  triggers:
    - on: misses
      if:
        - test: using
          value: spell
      then:
        - do: heal
          to: self
          pool: mp
          formula: "1"
      limit:
        uses: 1
        per: round
  description: <p>Your spells go where you are looking.</p>
