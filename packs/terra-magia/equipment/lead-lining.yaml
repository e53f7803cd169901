name: Lead Lining
type: mod
icon: shield-reflect
tint: radiation
system:
  price: 130
  modifiers:
    - kind: resist
      type: radiation
  description: <p>For armor. Wear it anywhere that glows.</p>
