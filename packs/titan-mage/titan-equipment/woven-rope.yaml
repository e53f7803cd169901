name: Woven Rope
type: titanGear
icon: rope-coil
system:
  price: 1
  description: <p>The price is for a foot.</p>
