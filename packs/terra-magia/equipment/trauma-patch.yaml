name: Trauma Patch
type: gear
icon: sticking-plaster
system:
  price: 60
  consumable: true
  action: major
  range: 1
  healing: 1d6 + 1
  healingPool: hp
  description: <p>Slap it on and count to three. Any HP that it restores ends dying.</p>
