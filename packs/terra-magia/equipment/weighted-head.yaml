name: Weighted Head
type: mod
icon: weight
system:
  price: 90
  modifiers:
    - kind: damage
      value: 1
  description: <p>For a weapon. A slug of lead, exactly where it does the most good.</p>
