name: Prybar
type: titanGear
icon: knapsack
system:
  price: 100
