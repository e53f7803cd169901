name: Orb of Light
type: titanSpell
icon: ball-glow
system:
  magic: whisperer
  level: 1
  mp: 5
  recastMp: 0
  action: major
  self: true
  inflicts:
    - effect: Compendium.terra-magia.titan-effects.Item.orbOfLight000000
  description: <p>Bright light, 8 tiles in radius, stays on your tile or follows you until your next turn ends.
    Recasting it is a minor action and costs no MP.</p>
