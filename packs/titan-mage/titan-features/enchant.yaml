name: Enchant
type: titanFeature
icon: magic-axe
system:
  key: enchant
  class: scholar
  level: 3
  action: major
  self: true
  boon:
    lasts: use
    trick: enchant
  description: <p>Your next weapon attack deals magic damage in place of physical, and cannot be critical.</p>
