name: Fishing Rod
type: titanGear
icon: fishing-pole
system:
  price: 50
