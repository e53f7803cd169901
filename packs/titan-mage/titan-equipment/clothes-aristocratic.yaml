name: Clothes (Aristocratic)
type: titanGear
icon: pirate-coat
system:
  price: 300
