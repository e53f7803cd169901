name: Sharpening Stone
type: titanGear
icon: stone-block
system:
  price: 50
