name: Overclock
type: perk
icon: overdrive
tint: electricity
system:
  archetype: Engineer
  tier: 1
  uses:
    max: 2
    rest: quick
  action: minor
  range: 1
  rounds: 2
  grants:
    - kind: damage
      value: 2
    - kind: penetration
      value: 1
  needs:
    stat: logic
    minimum: 4
  triggers:
    - on: hits
      if:
        - test: using
          value: weapon
        - test: degrees
          value: "8"
      then:
        - do: damage
          to: other
          type: electricity
          formula: 1d4
      limit:
        uses: 1
        per: round
  description: <p>You pull the governor off a weapon. It will be fine for about twelve seconds.</p>
