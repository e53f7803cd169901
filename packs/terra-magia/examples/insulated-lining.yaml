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
  description: |-
    <p>For armor.</p>
    <p>An example made for this system. It is not from the book.</p>
