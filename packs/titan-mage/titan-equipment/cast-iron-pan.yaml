name: Cast Iron Pan
type: titanGear
icon: wok
system:
  price: 50
