name: Candle
type: titanGear
icon: torch
system:
  price: 30
  description: <p>Gives dim light for a few hours.</p>
