name: Clothes (Jester)
type: titanGear
icon: jester-hat
system:
  price: 200
