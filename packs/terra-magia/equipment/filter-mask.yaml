name: Filter Mask
type: gear
icon: gas-mask
system:
  price: 100
  modifiers:
    - kind: dice
      value: 1
      use: physicalAilment
  description: <p>It keeps out spores, fumes and most conversation.</p>
