name: Clothes (Uniform)
type: titanGear
icon: corporal
system:
  price: 300
  description: <p>The coat and colors of some guard or guild.</p>
