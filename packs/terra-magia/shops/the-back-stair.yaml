name: The Back Stair
type: shop
icon: stairs
tint: magic
prototypeToken:
  actorLink: true
  disposition: 0
  sight:
    enabled: false
  displayBars: 0
system:
  markup: 150
  buyback: 70
  keeper:
    name: The Doorkeeper
    icon: hooded-figure
    greeting: No names, and no receipts.
  biography: <p>There is no sign, and the door is in a different alley each week. It charges a lot, pays well, and
    asks nothing.</p>
items:
  - from: equipment/cinder-glaive
    system:
      quantity: 1
  - from: equipment/marrow-lance
    system:
      quantity: 1
  - from: equipment/titanbone-harness
    system:
      quantity: 1
  - from: equipment/divers-suit
    system:
      quantity: 1
  - from: equipment/lined-suit
    system:
      quantity: 1
  - from: equipment/focus-staff
    system:
      quantity: 1
  - from: equipment/night-goggles
    system:
      quantity: 1
  - from: equipment/muffled-boots
    system:
      quantity: 1
  - from: equipment/quickening-draught
    system:
      quantity: 3
  - from: equipment/pulse-grenade
    system:
      quantity: 3
  - from: equipment/mana-cell
    system:
      quantity: 6
  - from: equipment/gyro-grip
    system:
      quantity: 1
  - from: equipment/marrow-coil
    system:
      quantity: 1
  - from: equipment/ember-cloth
    system:
      quantity: 1
  - from: equipment/spring-heels
    system:
      quantity: 1
  - from: equipment/surgeons-bag
    system:
      quantity: 1
  - from: equipment/cinder-chamber
    system:
      quantity: 1
  - from: equipment/leech-wire
    system:
      quantity: 1
