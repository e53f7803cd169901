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
  triggers:
    - on: hits
      if:
        - test: degrees
          value: "5"
      then:
        - do: effect
          to: other
          effect: Compendium.terra-magia.conditions.Item.corroded00000000
          formula: "1"
      limit:
        uses: 1
        per: turn
  description: <p>Every suit of armor was put together by someone, and you know where they cut corners.</p>
