name: Woven Rope
type: titanGear
icon: rope-coil
system:
  price: 1
  description: <p>Plain rope, for climbing and tying. The price is for a foot.</p>
