name: Ration
type: titanGear
icon: sliced-bread
system:
  price: 20
  description: <p>Hard bread, dried meat and something that was once fruit.</p>
