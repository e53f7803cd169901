name: Shovel
type: titanGear
icon: spade
system:
  price: 200
  description: <p>For digging things up, or putting them away.</p>
