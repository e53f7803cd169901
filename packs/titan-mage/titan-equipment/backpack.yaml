name: Backpack
type: titanGear
icon: knapsack
system:
  price: 50
