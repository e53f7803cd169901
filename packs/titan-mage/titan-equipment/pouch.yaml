name: Pouch
type: titanGear
icon: pouch-with-beads
system:
  price: 10
  description: <p>A drawstring bag for shells and other small things.</p>
