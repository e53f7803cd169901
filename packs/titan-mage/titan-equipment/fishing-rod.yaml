name: Fishing Rod
type: titanGear
icon: fishing-pole
system:
  price: 50
  description: <p>A cane, a line and a tin of hooks.</p>
