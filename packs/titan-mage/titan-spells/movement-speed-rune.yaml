name: Movement Speed Rune
type: titanSpell
icon: wingfoot
system:
  magic: runecast
  level: 1
  mp: 5
  action: minor
  boon:
    lasts: open
    modifiers:
      - { kind: tiles, value: 1 }
  description: <p>1 more speed for one move. Click the active rune to pay for a use.</p>
