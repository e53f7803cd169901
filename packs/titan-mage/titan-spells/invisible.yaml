name: Invisible
type: titanSpell
icon: invisible
system:
  magic: whisperer
  level: 11
  mp: 20
  recastMp: 10
  action: major
  mostTargets: 1
  inflicts:
    - effect: Compendium.terra-magia.titan-effects.Item.invisible0000000
  range: 6
  description: <p>Someone within 6 tiles is invisible until your next turn ends, and cannot be attacked unless found
    or revealed. Recasting it is a minor action at half the cost.</p>
