name: Mirage of Leaves
type: titanSpell
icon: leaf-swirl
system:
  magic: naturalist
  level: 6
  mp: 10
  action: minor
  surroundings: Among foliage
  self: true
  boon:
    lasts: open
  description: <p>While you stay hidden and still, you look like something else, human or not.</p>
