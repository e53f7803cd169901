name: Shovel
type: titanGear
icon: knapsack
system:
  price: 200
