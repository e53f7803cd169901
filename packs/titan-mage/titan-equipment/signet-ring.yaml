name: Signet Ring
type: titanGear
icon: knapsack
system:
  price: 400
