name: Arms and armor
icon: broadsword
tint: physical
description: <p>The rack of a barracks or an armorer.</p><p>This table is ours, and not the book's. Drop it on a container or a shop to fill that.</p>
results:
  - gives: equipment/boot-knife
    description: <p>1d2</p>
  - gives: equipment/pipe-wrench
  - gives: equipment/boar-spear
  - gives: equipment/dockers-sabre
  - gives: equipment/duelling-foil
  - gives: equipment/pocket-pistol
  - gives: equipment/hunting-crossbow
  - gives: equipment/scattergun
  - gives: equipment/folding-buckler
  - gives: equipment/courier-leathers
  - gives: equipment/chainweave-coat
  - gives: equipment/weighted-head
