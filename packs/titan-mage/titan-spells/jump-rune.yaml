name: Jump Rune
type: titanSpell
icon: jump-across
system:
  magic: runecast
  level: 1
  mp: 5
  action: minor
  boon:
    lasts: open
    exceptions:
      - { rule: ignoresArmorSpeed, value: 1 }
  description: <p>Move, jump, climb and swim as if you wore no armor. Click the active rune to pay for a use.</p>
