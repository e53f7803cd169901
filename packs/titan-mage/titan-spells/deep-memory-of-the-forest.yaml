name: Deep Memory of the Forest
type: titanSpell
icon: tree-door
system:
  magic: naturalist
  level: 16
  mp: 40
  action: major
  surroundings: Trees at both ends, both visited before
  range: 1
  description: <p>Touch a tree to travel to another part of a forest, with any companions who have been there too.</p>
