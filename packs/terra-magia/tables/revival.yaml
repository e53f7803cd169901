name: Revival (d20)
icon: ankh
tint: magic
description: <p>Rolled for each revival. The Revive button rolls it and applies the effect.</p>
formula: 1d20
replacement: true
displayRoll: true
results:
  - type: text
    name: Some memories are gone for good
    icon: brain-leak
    range:
      - 1
      - 4
    weight: 4
  - type: text
    name: An alteration perk
    icon: dna1
    description: <p>The GM fills it in.</p>
    range:
      - 5
      - 8
    weight: 4
  - type: text
    name: Age moves ten years
    icon: sands-of-time
    description: <p>Older on an odd roll, younger on an even one.</p>
    range:
      - 9
      - 12
    weight: 4
  - type: text
    name: The stats trade places
    icon: body-swapping
    description: <p>At random; the GM may rearrange them.</p>
    range:
      - 13
      - 16
    weight: 4
  - type: text
    name: No lasting effect
    icon: heart-plus
    tint: healing
    range:
      - 17
      - 20
    weight: 4
