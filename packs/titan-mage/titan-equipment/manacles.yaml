name: Manacles
type: titanGear
icon: knapsack
system:
  price: 50
