name: Cast Iron Pan
type: titanGear
icon: knapsack
system:
  price: 50
