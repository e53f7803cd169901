name: Attack Rune
type: titanSpell
icon: rune-sword
system:
  magic: runecast
  level: 1
  mp: 5
  action: minor
  boon:
    lasts: open
    modifiers:
      - { kind: damage, value: 1 }
  description: <p>1 more damage on one attack. While it is active, pay for it in the attack's dialog.</p>
