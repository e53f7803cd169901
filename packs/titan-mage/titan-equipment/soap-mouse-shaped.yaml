name: Soap (mouse shaped)
type: titanGear
icon: knapsack
system:
  price: 30
