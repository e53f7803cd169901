name: Lamp
type: titanGear
icon: old-lantern
system:
  price: 100
  description: <p>Burns Oil.</p>
