name: Horse
type: titanGear
icon: horse-head
system:
  price: 1000
  description: <p>A sound riding horse that is used to roads.</p>
