name: Hourglass
type: titanGear
icon: knapsack
system:
  price: 300
