name: Stim Shot
type: gear
icon: syringe
system:
  consumable: true
  action: minor
  healing: 2d4
  healingPool: vp
  price: 40
  range: 1
  description: "<p>On the dying, it lends borrowed vigor.</p>

    <p>An example made for this system. It is not from the book.</p>"
