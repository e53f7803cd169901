name: Chest
type: titanGear
icon: knapsack
system:
  price: 200
