name: Signet Ring
type: titanGear
icon: skull-signet
system:
  price: 400
