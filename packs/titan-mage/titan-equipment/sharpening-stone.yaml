name: Sharpening Stone
type: titanGear
icon: knapsack
system:
  price: 50
