name: Bedroll
type: titanGear
icon: sleeping-bag
system:
  price: 10
  description: <p>A wool blanket sewn to a sheet of oilcloth.</p>
