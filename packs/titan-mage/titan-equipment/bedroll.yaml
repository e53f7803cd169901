name: Bedroll
type: titanGear
icon: knapsack
system:
  price: 10
