name: Ration
type: titanGear
icon: knapsack
system:
  price: 20
