name: Pouch
type: titanGear
icon: knapsack
system:
  price: 10
