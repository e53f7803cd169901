name: Titan Marrow
type: gear
icon: crystal-growth
tint: radiation
system:
  price: 400
  level: 2
  description: <p>A fist of warm, glowing crystal. It is what the diggers dig for. Sell it, or salvage it for materials.</p>
