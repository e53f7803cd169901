name: Candle (Scented)
type: titanGear
icon: torch
system:
  price: 100
