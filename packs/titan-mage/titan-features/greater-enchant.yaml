name: Greater Enchant
type: titanFeature
icon: zeus-sword
system:
  key: greaterEnchant
  class: scholar
  level: 13
  exceptions:
    - { rule: freeEnchants, value: 1 }
  description: <p>Enchant no longer takes an action.</p>
