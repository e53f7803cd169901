name: Scroll and Ink
type: titanGear
icon: knapsack
system:
  price: 100
