name: Sack
type: titanGear
icon: knapsack
system:
  price: 10
