name: Soap
type: titanGear
icon: knapsack
system:
  price: 30
