name: Blessing of Protection
type: titanSpell
icon: angel-outfit
system:
  magic: caller
  level: 6
  mp: 10
  action: major
  self: true
  boon:
    lasts: combat
    negates: true
  description: <p>The next attack or harmful condition that comes at you does nothing.</p>
