name: Flask
type: titanGear
icon: knapsack
system:
  price: 10
