name: Soul Siphon
type: titanSpell
icon: soul
system:
  magic: harvester
  level: 1
  mp: 5
  action: minor
  souls: 1
  self: true
  boon:
    lasts: turn
    exceptions:
      - { rule: soulsPerEnemy, value: 3 }
  description: <p>An enemy that dies before your next turn starts gives 3 soul pieces instead of 1.</p>
