name: Candle (Decorative)
type: titanGear
icon: lit-candelabra
system:
  price: 100
  description: <p>It is carved so finely that lighting it seems a pity.</p>
