name: Crystal Weapon
type: titanSpell
icon: shard-sword
system:
  magic: whisperer
  level: 6
  mp: 10
  action: major
  self: true
  boon:
    lasts: spell
    modifiers:
      - { kind: damage, formula: Presence/4 }
    upkeep: Presence/4
  range: 1
  description: <p>A weapon that you touch deals Presence/4 more damage, and each attack with it costs you Presence/4
    MP, until you cast another major spell.</p>
