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
    turnMp: 5
    modifiers:
      - { kind: defense, formula: Presence/2 }
      - { kind: major, value: -99 }
      - { kind: minor, value: -99 }
  description: <p>Someone in sight gains Presence/2 defense and cannot act, but may break out at will by ending the
    effect. It costs you 5 MP for each further turn.</p>
