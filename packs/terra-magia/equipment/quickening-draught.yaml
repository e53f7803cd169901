name: Quickening Draught
type: gear
icon: fizzing-flask
tint: potion
system:
  price: 120
  consumable: true
  level: 2
  action: minor
  range: 1
  rounds: 2
  grants:
    - kind: major
      value: 1
  toll: exhaustion
  tollSeverity: 1
  description: <p>Everyone else seems to be wading for a little while.</p>
