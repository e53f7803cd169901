name: Oil
type: titanGear
icon: amphora
system:
  price: 10
