name: Revival (d20)
icon: ankh
description: <p>Rolled for each revival. The Revive button rolls it and applies the effect.</p>
formula: 1d20
replacement: true
displayRoll: true
results:
  - type: text
    name: Some memories are gone for good
    icon: ankh
    range:
      - 1
      - 4
    weight: 4
  - type: text
    name: An alteration perk
    icon: ankh
    description: <p>The GM fills it in.</p>
    range:
      - 5
      - 8
    weight: 4
  - type: text
    name: Age moves ten years
    icon: ankh
    description: <p>Older on an odd roll, younger on an even one.</p>
    range:
      - 9
      - 12
    weight: 4
  - type: text
    name: The stats trade places
    icon: ankh
    description: <p>At random; the GM may rearrange them.</p>
    range:
      - 13
      - 16
    weight: 4
  - type: text
    name: No lasting effect
    icon: ankh
    range:
      - 17
      - 20
    weight: 4
