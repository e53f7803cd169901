name: Arrow
type: titanGear
icon: knapsack
system:
  price: 5
