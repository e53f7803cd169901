name: Whistle (Animal)
type: titanGear
icon: knapsack
system:
  price: 50
