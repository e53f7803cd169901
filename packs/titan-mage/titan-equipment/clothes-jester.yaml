name: Clothes (Jester)
type: titanGear
icon: jester-hat
system:
  price: 200
  description: <p>Bright patches, with bells wherever a bell will go.</p>
