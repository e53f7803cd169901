name: Odile's Outfitting
type: shop
icon: shop
tint: gear
prototypeToken:
  actorLink: true
  disposition: 0
  sight:
    enabled: false
  displayBars: 0
system:
  markup: 100
  buyback: 50
  keeper:
    name: Odile
    icon: miner
    greeting: Going down, or coming back up?
  biography: <p>Odile sells to people who are about to go underground, and buys from those who come back. She remembers
    what everyone owes, and for whom they left a message.</p>
items:
  - from: equipment/trauma-patch
    system:
      quantity: 6
  - from: equipment/clotting-foam
    system:
      quantity: 4
  - from: equipment/black-coffee
    system:
      quantity: 10
  - from: equipment/mana-cell
    system:
      quantity: 3
  - from: equipment/flash-charge
    system:
      quantity: 2
  - from: equipment/tar-bomb
    system:
      quantity: 2
  - from: equipment/marrow-lamp
    system:
      quantity: 4
  - from: equipment/grapnel-reel
    system:
      quantity: 2
  - from: equipment/filter-mask
    system:
      quantity: 3
  - from: equipment/lock-probes
    system:
      quantity: 1
  - from: equipment/machinists-roll
    system:
      quantity: 1
  - from: equipment/courier-leathers
    system:
      quantity: 2
  - from: equipment/boot-knife
    system:
      quantity: 3
  - from: equipment/pipe-wrench
    system:
      quantity: 2
  - from: equipment/lead-lining
    system:
      quantity: 2
