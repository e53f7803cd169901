name: Chest
type: titanGear
icon: chest
system:
  price: 200
