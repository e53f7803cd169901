name: Clothes (Aristocratic)
type: titanGear
icon: shirt
system:
  price: 300
