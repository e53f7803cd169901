name: Bell
type: titanGear
icon: knapsack
system:
  price: 20
