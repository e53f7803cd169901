name: Skeleton Key
type: titanSpell
icon: skeleton-key
system:
  magic: harvester
  level: 6
  mp: 10
  action: major
  souls: 1
  description: <p>Makes a key for one lock. A new key breaks the old one.</p>
