name: Axe
type: titanGear
icon: knapsack
system:
  price: 200
