name: Chest
type: titanGear
icon: chest
system:
  price: 200
  description: <p>A wooden box with iron bands and a hasp for a lock.</p>
