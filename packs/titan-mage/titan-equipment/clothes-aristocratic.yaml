name: Clothes (Aristocratic)
type: titanGear
icon: pirate-coat
system:
  price: 300
  description: <p>Velvet and lace that open doors in the better streets.</p>
