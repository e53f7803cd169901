name: Clothes (Thief)
type: titanGear
icon: cloak-dagger
system:
  price: 200
