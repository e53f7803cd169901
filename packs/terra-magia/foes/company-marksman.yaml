name: Company Marksman
type: npc
icon: bowman
tint: stabbing
bars:
  - vp
  - hp
system:
  level: 2
  hp:
    base: 9
  vp:
    base: 9
  mp:
    base: 0
  stats:
    power:
      value: 2
    swiftness:
      value: 6
    endurance:
      value: 3
    influence:
      value: 1
    logic:
      value: 2
    intuition:
      value: 4
  skills:
    dodge:
      rank: 1
    awareness:
      rank: 2
    sneak:
      rank: 1
  gold: 45
  manner: keepsDistance
  role: archer
  biography: <p>An archer on a mining company’s payroll. A marksman shoots at whoever looks like a mage.</p>
items:
  - from: equipment/hunting-crossbow
    system:
      equipped: true
  - from: equipment/courier-leathers
    system:
      equipped: true
