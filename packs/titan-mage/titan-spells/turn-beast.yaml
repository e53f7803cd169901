name: Turn Beast
type: titanSpell
icon: wolf-howl
system:
  mostTargets: 1
  magic: naturalist
  level: 6
  mp: 10
  action: minor
  surroundings: A beast is present
  condition: feared
  description: <p>Make a Presence check against the GM's difficulty. If it succeeds, the beast is Feared until
    it is attacked or loses sight of you.</p>
