name: Bedroll
type: titanGear
icon: sleeping-bag
system:
  price: 10
