name: Waterbag
type: titanGear
icon: waterskin
system:
  price: 20
