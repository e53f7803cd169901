name: Spirit Weapon
type: titanSpell
icon: sparkling-sabre
system:
  magic: whisperer
  level: 6
  mp: 10
  action: major
  self: true
  boon:
    lasts: open
    weapon: ~(2d4) + Presence/2
  description: <p>A one-handed blade appears in your free hand. Attack with it by the Unarmed attack button.</p>
