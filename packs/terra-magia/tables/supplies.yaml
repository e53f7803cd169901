name: Field supplies
icon: knapsack
tint: gear
description: <p>What a traveller, a guard post or a small shop has to hand.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - gives: equipment/trauma-patch
    description: <p>1d2</p>
    weight: 2
  - gives: equipment/clotting-foam
    description: <p>1d3</p>
    weight: 2
  - gives: equipment/black-coffee
    description: <p>1d4</p>
  - gives: equipment/mana-cell
    description: <p>1d2</p>
  - gives: equipment/shot-shell
    description: <p>2d6</p>
  - gives: equipment/tar-bomb
    description: <p>1d2</p>
  - gives: equipment/flash-charge
  - gives: equipment/marrow-lamp
  - gives: equipment/lock-probes
  - gives: equipment/grapnel-reel
