name: Lamp
type: titanGear
icon: old-lantern
system:
  price: 100
  description: <p>A shuttered lamp with a carrying ring. It burns Oil.</p>
