name: Waterbag
type: titanGear
icon: knapsack
system:
  price: 20
