name: Ancestral Weapon
type: titanSpell
icon: shining-sword
system:
  magic: caller
  level: 6
  mp: 20
  action: major
  self: true
  boon:
    lasts: combat
    modifiers:
      - { kind: damage, formula: 1d4 }
    strongDamage: 1d8
  description: <p>Draw a weapon that shines like the sun. Your hits deal 1d4 more, or 1d8 more from Presence 10.</p>
