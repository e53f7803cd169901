name: Pouch
type: titanGear
icon: pouch-with-beads
system:
  price: 10
