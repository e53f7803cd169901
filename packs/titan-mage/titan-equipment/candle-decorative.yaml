name: Candle (Decorative)
type: titanGear
icon: lit-candelabra
system:
  price: 100
