name: Candle
type: titanGear
icon: candle-holder
system:
  price: 30
  description: <p>Gives dim light for a few hours.</p>
