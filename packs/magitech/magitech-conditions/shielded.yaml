name: Shielded
type: magitechEffect
icon: energy-shield
tint: armor
system:
  duration:
    value: 3
    unit: rounds
  modifiers:
    - kind: armor
      value: 2
  description: <p>A field turns some of each hit aside.</p>
