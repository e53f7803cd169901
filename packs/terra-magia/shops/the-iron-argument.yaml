name: The Iron Argument
type: shop
icon: anvil
tint: physical
prototypeToken:
  actorLink: true
  disposition: 0
  sight:
    enabled: false
  displayBars: 0
system:
  markup: 110
  buyback: 50
  keeper:
    name: The twins
    icon: blacksmith
    greeting: Buy the sabre. No, buy the foil.
  biography: <p>An armorer’s under a railway arch. The twins who run it disagree about everything except the prices.</p>
items:
  - from: equipment/dockers-sabre
    system:
      quantity: 2
  - from: equipment/duelling-foil
    system:
      quantity: 1
  - from: equipment/boar-spear
    system:
      quantity: 2
  - from: equipment/shock-baton
    system:
      quantity: 1
  - from: equipment/bone-saw
    system:
      quantity: 1
  - from: equipment/piston-gauntlet
    system:
      quantity: 1
  - from: equipment/pocket-pistol
    system:
      quantity: 3
  - from: equipment/hunting-crossbow
    system:
      quantity: 2
  - from: equipment/rivet-gun
    system:
      quantity: 1
  - from: equipment/scattergun
    system:
      quantity: 1
  - from: equipment/shot-shell
    system:
      quantity: 60
  - from: equipment/net-caster
    system:
      quantity: 1
  - from: equipment/chainweave-coat
    system:
      quantity: 2
  - from: equipment/warden-plate
    system:
      quantity: 1
  - from: equipment/folding-buckler
    system:
      quantity: 2
  - from: equipment/weighted-head
    system:
      quantity: 2
  - from: equipment/bone-tip
    system:
      quantity: 1
  - from: equipment/trauma-plates
    system:
      quantity: 1
  - from: equipment/static-studs
    system:
      quantity: 1
