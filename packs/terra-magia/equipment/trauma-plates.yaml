name: Trauma Plates
type: mod
icon: layered-armor
tint: armor
system:
  price: 220
  level: 2
  modifiers:
    - kind: armor
      value: 1
  exceptions:
    - rule: bleedingDamage
      value: 1
  description: <p>For armor. Extra plates go over the parts that you would miss most.</p>
