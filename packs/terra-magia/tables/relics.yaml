name: Titan relics
icon: crystal-growth
tint: magic
description: <p>Rare things from deep places. In a container they are unidentified.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - gives: equipment/bone-saw
    description: <p>Unidentified</p>
  - gives: equipment/cinder-glaive
    description: <p>Unidentified</p>
  - gives: equipment/marrow-lance
    description: <p>Unidentified</p>
  - gives: equipment/titanbone-harness
    description: <p>Unidentified</p>
  - gives: equipment/marrow-coil
    description: <p>Unidentified</p>
  - gives: equipment/leech-wire
    description: <p>Unidentified</p>
  - gives: equipment/quickening-draught
    description: <p>Unidentified</p>
  - gives: equipment/night-goggles
    description: <p>Unidentified</p>
