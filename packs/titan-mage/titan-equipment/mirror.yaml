name: Mirror
type: titanGear
icon: knapsack
system:
  price: 50
