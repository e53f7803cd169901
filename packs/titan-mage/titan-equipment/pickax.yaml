name: Pickax
type: titanGear
icon: knapsack
system:
  price: 200
