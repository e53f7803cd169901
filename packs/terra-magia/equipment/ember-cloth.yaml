name: Ember Cloth
type: mod
icon: fire-shield
tint: fire
system:
  price: 130
  modifiers:
    - kind: resist
      type: fire
  description: <p>For armor. It is woven from something that has already burned.</p>
