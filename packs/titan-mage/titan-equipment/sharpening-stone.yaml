name: Sharpening Stone
type: titanGear
icon: stone-block
system:
  price: 50
  description: <p>A grey block that keeps an edge keen.</p>
