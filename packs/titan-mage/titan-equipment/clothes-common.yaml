name: Clothes (Common)
type: titanGear
icon: shirt
system:
  price: 50
  description: <p>Plain wool and linen that nobody looks at twice.</p>
