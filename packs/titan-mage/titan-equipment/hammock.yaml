name: Hammock
type: titanGear
icon: knapsack
system:
  price: 100
