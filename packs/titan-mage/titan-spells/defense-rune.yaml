name: Defense Rune
type: titanSpell
icon: rune-stone
system:
  magic: runecast
  level: 1
  mp: 5
  action: minor
  boon:
    lasts: open
    modifiers:
      - { kind: defense, value: 1 }
  description: <p>1 more defense against one hit. While it is active, pay for it on the attack's card.</p>
