name: Dungeon supplies
icon: knapsack
tint: gear
description: <p>What a camp, a storeroom or a general store has to hand.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - gives: titan-equipment/torch
    description: <p>1d4</p>
    weight: 2
  - gives: titan-equipment/ration
    description: <p>1d4</p>
    weight: 2
  - gives: titan-equipment/arrow
    description: <p>2d6</p>
  - gives: titan-equipment/oil
    description: <p>1d3</p>
  - gives: titan-equipment/medical-kit
  - gives: titan-equipment/lamp
  - gives: titan-equipment/grappling-hook
  - gives: titan-equipment/prybar
  - gives: titan-equipment/bear-trap
  - gives: titan-equipment/sharpening-stone
