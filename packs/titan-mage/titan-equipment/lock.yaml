name: Lock
type: titanGear
icon: knapsack
system:
  price: 100
