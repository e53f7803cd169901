name: Armor of the Veil
type: titanSpell
icon: cape-armor
system:
  magic: caller
  level: 1
  mp: 10
  action: major
  self: true
  boon:
    lasts: combat
    modifiers:
      - { kind: resistance, formula: 1 + Presence/4 }
  description: <p>Gain 1 + Presence/4 magic resistance.</p>
