name: Bottle
type: titanGear
icon: knapsack
system:
  price: 10
