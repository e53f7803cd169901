name: Barrel
type: titanGear
icon: knapsack
system:
  price: 100
