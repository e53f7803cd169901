name: Cinder Chamber
type: mod
icon: flaming-trident
tint: fire
system:
  price: 650
  level: 3
  modifiers:
    - kind: damage
      formula: 1d6
      type: fire
  description: <p>For a weapon. A live coal sits behind a shutter, which opens as the blow lands.</p>
