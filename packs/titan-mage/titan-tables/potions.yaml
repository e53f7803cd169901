name: Strange potions
icon: round-potion
tint: magic
description: <p>Bottles that have lost their labels. In a container they are unidentified.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - gives: titan-equipment/sungrass-potion
    description: <p>Unidentified</p>
    weight: 3
  - gives: titan-equipment/star-potion
    description: <p>Unidentified</p>
    weight: 2
  - gives: titan-equipment/pearldiver-potion
    description: <p>Unidentified</p>
  - gives: titan-equipment/clover-potion
    description: <p>Unidentified</p>
  - gives: titan-equipment/rose-stem-potion
    description: <p>Unidentified</p>
  - gives: titan-equipment/sunpepper-potion
    description: <p>Unidentified</p>
  - gives: titan-equipment/sunflower-potion
    description: <p>Unidentified</p>
  - gives: titan-equipment/caustic-rust-potion
    description: <p>Unidentified</p>
  - gives: titan-equipment/eau-de-frog
    description: <p>Unidentified</p>
