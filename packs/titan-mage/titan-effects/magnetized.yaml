name: Magnetized
type: titanEffect
icon: magnet
tint: naturalist
system:
  duration:
    value: 1
    unit: rounds
  modifiers:
    - kind: speed
      value: -99
  description: <p>You are stuck to whatever you were pulled to.</p>
