name: Grievous Wounds (d6)
icon: bleeding-wound
tint: harm
description: <p>Rolled when a character is incapacitated, and for each attack on them after that. The system
  rolls it by itself.</p>
formula: 1d6
replacement: true
displayRoll: true
results:
  - type: document
    name: Lucky Save
    icon: shamrock
    tint: healing
    documentUuid: Compendium.terra-magia.titan-wounds.Item.luckySave0000000
    range:
      - 1
      - 1
    weight: 1
  - type: document
    name: Head Trauma
    icon: brain
    documentUuid: Compendium.terra-magia.titan-wounds.Item.headTrauma000000
    range:
      - 2
      - 2
    weight: 1
  - type: document
    name: Gnarly Scars
    icon: scar-wound
    documentUuid: Compendium.terra-magia.titan-wounds.Item.gnarlyScars00000
    range:
      - 3
      - 3
    weight: 1
  - type: document
    name: Damaged Arm
    icon: arm-sling
    documentUuid: Compendium.terra-magia.titan-wounds.Item.damagedArm000000
    range:
      - 4
      - 4
    weight: 1
  - type: document
    name: Damaged Leg
    icon: knee-bandage
    documentUuid: Compendium.terra-magia.titan-wounds.Item.damagedLeg000000
    range:
      - 5
      - 5
    weight: 1
  - type: document
    name: Death
    icon: death-skull
    documentUuid: Compendium.terra-magia.titan-wounds.Item.death00000000000
    range:
      - 6
      - 6
    weight: 1
