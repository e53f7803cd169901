name: Torch
type: titanGear
icon: torch
system:
  price: 20
  description: <p>Burns for up to an hour.</p>
