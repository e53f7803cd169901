name: Warded Mind
type: perk
icon: brain
tint: magic
system:
  archetype: Mage
  tier: 2
  modifiers:
    - kind: dice
      value: 2
      use: mentalAilment
  needs:
    stat: logic
    second: endurance
    minimum: 9
  triggers:
    - on: wouldDrop
      then:
        - do: stayUp
      limit:
        uses: 1
        per: fight
      cost:
        mp: 4
      ask: true
  description: <p>You have had worse things in your head than this, and you put them there yourself.</p>
