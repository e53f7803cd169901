name: Oil
type: titanGear
icon: amphora
system:
  price: 10
  description: <p>A stoppered pot of fuel for a Lamp.</p>
