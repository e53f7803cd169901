name: Earthen Armor
type: titanSpell
icon: rock-golem
system:
  mostTargets: 1
  magic: naturalist
  level: 1
  mp: 5
  action: minor
  surroundings: Bare stone near the target
  boon:
    lasts: open
    defense: Presence/2
  description: <p>Someone in sight gains Presence/2 defense and cannot act, but may break out at will. Pay 5 MP
    for each further turn.</p>
