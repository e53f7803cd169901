name: Clothes (Thief)
type: titanGear
icon: cloak-dagger
system:
  price: 200
  description: <p>Dark, close-fitting and full of pockets.</p>
