name: Candle (Scented)
type: titanGear
icon: candle-light
system:
  price: 100
