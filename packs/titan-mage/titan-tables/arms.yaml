name: Smithy stock
icon: broadsword
tint: physical
description: <p>The rack of a guardroom or a smith.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - gives: titan-equipment/dagger
    description: <p>1d2</p>
  - gives: titan-equipment/short-sword
  - gives: titan-equipment/long-sword
  - gives: titan-equipment/axe
  - gives: titan-equipment/staff
  - gives: titan-equipment/shortbow
  - gives: titan-equipment/mace
  - gives: titan-equipment/rapier
  - gives: titan-equipment/wooden-round-shield
  - gives: titan-equipment/buckler
  - gives: titan-equipment/leather-armor
  - gives: titan-equipment/chainmail
