name: Half Magic
type: titanSpell
icon: half-heart
system:
  mostTargets: 1
  magic: whisperer
  level: 16
  mp: 80
  action: minor
  gate: evenD4
  special: halveHp
  range: 6
  description: <p>On an even d4, the HP of someone within 6 tiles becomes half their maximum.</p>
