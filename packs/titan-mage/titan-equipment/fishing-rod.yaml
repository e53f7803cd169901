name: Fishing Rod
type: titanGear
icon: knapsack
system:
  price: 50
