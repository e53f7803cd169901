name: Serious Putty
type: titanGear
icon: dripping-goo
system:
  price: 0
  description: <p>Sets hard around an object until it is heated in a fire.</p>
