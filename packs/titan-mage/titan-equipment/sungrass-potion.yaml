name: Sungrass Potion
type: titanPotion
icon: health-potion
system:
  self: true
  price: 50
  healing: 2d4
  description: <p>A pale green tea that closes small cuts.</p>
