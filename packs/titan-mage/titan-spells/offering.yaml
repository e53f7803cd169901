name: Offering
type: titanSpell
icon: chalice-drops
system:
  magic: caller
  level: 1
  mp: 5
  action: minor
  self: true
  variable: true
  healing: extra
  description: <p>If your major action this turn defeated an enemy, heal up to that attack's damage, for 1 more
    MP for each HP.</p>
