name: Serious Putty
type: titanGear
icon: knapsack
system:
  price: 0
  description: <p>Sets hard around an object until it is heated in a fire.</p>
