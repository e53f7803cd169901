name: Lamp
type: titanGear
icon: torch
system:
  price: 100
  description: <p>Burns Oil.</p>
