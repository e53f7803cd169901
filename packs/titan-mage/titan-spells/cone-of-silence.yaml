name: Cone of Silence
type: titanSpell
icon: mute
system:
  magic: whisperer
  level: 1
  mp: 5
  action: minor
  description: <p>Sound enters a 2×2 area within 6 tiles, and none leaves it.</p>
