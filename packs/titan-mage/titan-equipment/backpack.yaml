name: Backpack
type: titanGear
icon: backpack
system:
  price: 50
  description: <p>Canvas and straps, with room for a week on the road.</p>
