name: Pocket Storm
type: perk
icon: tesla-coil
tint: electricity
system:
  archetype: Engineer
  tier: 3
  uses:
    max: 1
    rest: full
  action: major
  area:
    shape: cone
    size: 6
  damage: 4d6
  damageType: electricity
  saveSkill: dodge
  saveThreshold: 20
  saveEffect: half
  needs:
    stat: logic
    minimum: 7
  triggers:
    - on: isHit
      if:
        - of: other
          test: within
          value: "1"
      then:
        - do: damage
          to: other
          type: electricity
          formula: 1d6
      limit:
        uses: 1
        per: round
  description: <p>The coil on your back stores a day’s static, and gives it all up at once.</p>
