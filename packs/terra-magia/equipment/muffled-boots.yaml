name: Muffled Boots
type: gear
icon: leather-boot
system:
  price: 130
  modifiers:
    - kind: dice
      value: 1
      skill: sneak
  description: <p>Felt soles, with a small silence stitched into each heel.</p>
