name: Cone of Silence
type: titanSpell
icon: mute
system:
  magic: whisperer
  level: 1
  mp: 5
  action: minor
  range: 6
  area:
    shape: square
    size: 2
    rounds: 10
  description: <p>Sound enters a 2×2 area within 6 tiles, and none leaves it. The rules give no duration, so ten
    rounds is our choice.</p>
