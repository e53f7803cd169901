name: Pickax
type: titanGear
icon: war-pick
system:
  price: 200
