name: Cold Blooded
type: titanSpell
icon: cold-heart
system:
  magic: harvester
  level: 1
  mp: 5
  action: minor
  souls: 1
  self: true
  boon:
    lasts: open
  description: <p>You seem dead, aware but unable to move, until you end it.</p>
