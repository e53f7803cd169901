name: Borrowed Life
type: titanSpell
icon: life-in-the-balance
system:
  magic: harvester
  level: 16
  mp: 40
  action: major
  souls: 6
  range: 5
  description: <p>Someone dead within 5 tiles returns for a time, at full HP, and takes normal turns. They can never
    be healed or revived again.</p>
