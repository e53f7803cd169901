name: Nourish Growth
type: titanSpell
icon: sprout
system:
  magic: naturalist
  level: 1
  mp: 5
  action: minor
  surroundings: A plant in sight
  variable: true
  description: <p>A plant grows to its natural size. At Presence 8, 5 more MP returns it to before it sprouted
    instead. At 16, 15 more doubles its size.</p>
