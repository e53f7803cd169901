name: Waterbag
type: titanGear
icon: waterskin
system:
  price: 20
  description: <p>A stitched skin that holds a day’s water.</p>
