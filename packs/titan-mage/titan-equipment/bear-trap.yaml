name: Bear Trap
type: titanGear
icon: knapsack
system:
  price: 50
