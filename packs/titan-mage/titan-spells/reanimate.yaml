name: Reanimate
type: titanSpell
icon: raise-zombie
system:
  magic: harvester
  level: 6
  mp: 20
  action: major
  souls: 1
  variable: true
  special: reanimate
  range: 5
  description: <p>Someone dead within 5 tiles rises, with 10 HP for each soul piece spent. It acts after you, can
    only move and attack, and uses its own weapon and armor.</p>
