name: Whistle (Human)
type: titanGear
icon: knapsack
system:
  price: 50
