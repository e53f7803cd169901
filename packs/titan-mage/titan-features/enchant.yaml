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
    exceptions:
      - { rule: enchanted, value: 1 }
  description: <p>Your next weapon attack deals magic damage in place of physical, and cannot be critical.</p>
