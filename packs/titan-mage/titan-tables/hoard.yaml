name: Dungeon hoard
icon: chest
tint: gear
description: <p>A little of everything. Draw three times for a lair, and six for a vault.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - name: 4d6 × 10 shells
    icon: two-coins
    weight: 6
  - name: 2d6 × 100 shells
    icon: two-coins
    weight: 2
  - gives: titan-tables/supplies
    description: <p>1d3</p>
    weight: 5
  - gives: titan-tables/potions
    weight: 3
  - gives: titan-tables/arms
    weight: 2
  - gives: titan-equipment/signet-ring
  - gives: titan-equipment/katana
    description: <p>Unidentified</p>
