name: Shot Shell
type: gear
icon: shotgun-rounds
system:
  price: 2
  description: <p>One load for a Scattergun. Set the quantity to the number that you carry.</p>
