name: Candle (Scented)
type: titanGear
icon: candle-light
system:
  price: 100
  description: <p>It makes a crypt smell like a meadow, nearly.</p>
