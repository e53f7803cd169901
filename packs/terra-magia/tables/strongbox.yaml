name: Strongbox
icon: chest
tint: gear
description: <p>A little of everything. Draw three times for a hideout, and six for a vault.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - name: 4d6 × 10 gold
    icon: two-coins
    weight: 7
  - name: 2d6 × 100 gold
    icon: two-coins
    weight: 1
  - name: 2d6 × 10 average materials
    icon: two-coins
    weight: 2
  - gives: tables/supplies
    description: <p>1d3</p>
    weight: 6
  - gives: tables/arms
    weight: 3
  - gives: tables/relics
    weight: 1
