name: Magic Defense Rune
type: titanSpell
icon: magic-shield
system:
  magic: runecast
  level: 1
  mp: 5
  action: minor
  boon:
    lasts: open
    modifiers:
      - { kind: resistance, value: 1 }
  description: <p>1 more magic resistance against one hit. While it is active, pay for it on the attack's card.</p>
