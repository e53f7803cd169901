name: Light Spears
type: titanSpell
icon: sun-spear
system:
  magic: whisperer
  level: 1
  mp: 8
  action: major
  damage: 1d8
  hits: 2
  range: 6
  description: <p>Two attacks on enemies within 6 tiles. Target one enemy for both, or two for one each.</p>
