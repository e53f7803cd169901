name: Organ Damage
type: injury
icon: internal-injury
system:
  key: organ
  modifiers:
    - kind: dice
      value: -1
      use: physicalAilment
  description: <p>Resisting a physical ailment has one disadvantage.</p>
