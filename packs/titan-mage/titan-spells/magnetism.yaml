name: Magnetism
type: titanSpell
icon: magnet
system:
  magic: naturalist
  level: 1
  mp: 5
  action: major
  surroundings: Targets made of metal, or armored in it
  mostTargets: 2
  special: pull
  inflicts:
    - effect: Compendium.terra-magia.titan-effects.Item.magnetized000000
  range: 5
  description: <p>Of two targets within 5 tiles, the lighter is pulled to the heavier. Neither can move until your
    next turn starts. Target the lighter one first.</p>
