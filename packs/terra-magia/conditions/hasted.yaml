name: Hasted
type: effect
icon: sprint
tint: air
system:
  duration:
    value: 3
    unit: rounds
  modifiers:
    - kind: speed
      value: 3
    - kind: minor
      value: 1
  description: <p>The world seems to wait for you.</p>
