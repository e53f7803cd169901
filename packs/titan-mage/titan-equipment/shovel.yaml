name: Shovel
type: titanGear
icon: spade
system:
  price: 200
