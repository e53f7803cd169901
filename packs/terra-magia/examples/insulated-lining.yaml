name: Insulated Lining
type: mod
icon: lightning-shield
tint: electricity
system:
  price: 120
  modifiers:
    - kind: armor
      value: 1
    - kind: resist
      type: electricity
  description: <p>For armor. A layer of rubber leads lightning round you and into the floor.</p>
