name: Injuries (d8)
icon: bandage-roll
tint: harm
description: <p>Rolled when HP returns to someone who reached Death Stage 3 or deeper. The system rolls it by itself.</p>
formula: 1d8
replacement: true
displayRoll: true
results:
  - type: document
    name: Damaged Eye
    icon: eyepatch
    documentUuid: Compendium.terra-magia.injuries.Item.eye0000000000000
    range:
      - 1
      - 1
    weight: 1
  - type: document
    name: Damaged Jaw
    icon: jawbone
    documentUuid: Compendium.terra-magia.injuries.Item.jaw0000000000000
    range:
      - 2
      - 2
    weight: 1
  - type: document
    name: Damaged Torso
    icon: ribcage
    documentUuid: Compendium.terra-magia.injuries.Item.torso00000000000
    range:
      - 3
      - 3
    weight: 1
  - type: document
    name: Damaged Leg
    icon: knee-bandage
    documentUuid: Compendium.terra-magia.injuries.Item.leg0000000000000
    range:
      - 4
      - 4
    weight: 1
  - type: document
    name: Damaged Arm
    icon: arm-sling
    documentUuid: Compendium.terra-magia.injuries.Item.arm0000000000000
    range:
      - 5
      - 5
    weight: 1
  - type: document
    name: Organ Damage
    icon: internal-injury
    documentUuid: Compendium.terra-magia.injuries.Item.organ00000000000
    range:
      - 6
      - 6
    weight: 1
  - type: document
    name: Phobia
    icon: screaming
    documentUuid: Compendium.terra-magia.injuries.Item.phobia0000000000
    range:
      - 7
      - 7
    weight: 1
  - type: text
    name: No lasting injury
    icon: heart-plus
    tint: healing
    range:
      - 8
      - 8
    weight: 1
