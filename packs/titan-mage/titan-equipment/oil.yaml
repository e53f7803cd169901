name: Oil
type: titanGear
icon: knapsack
system:
  price: 10
