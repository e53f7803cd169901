name: Levitate
type: titanSpell
icon: meditation
system:
  magic: whisperer
  level: 1
  mp: 5
  recastMp: 5
  action: major
  mostTargets: 1
  inflicts:
    - effect: Compendium.terra-magia.titan-effects.Item.levitating000000
  range: 6
  description: <p>Someone within 6 tiles floats 1 tile up, and can still move, until your next turn ends. Recasting
    it is a minor action.</p>
