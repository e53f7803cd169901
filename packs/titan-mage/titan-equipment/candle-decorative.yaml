name: Candle (Decorative)
type: titanGear
icon: torch
system:
  price: 100
