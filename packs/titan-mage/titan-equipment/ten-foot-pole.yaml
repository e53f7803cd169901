name: Ten Foot Pole
type: titanGear
icon: knapsack
system:
  price: 10
