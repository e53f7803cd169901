name: Hammock
type: titanGear
icon: blanket
system:
  price: 100
  description: <p>A net bed, for ground that is wet or crawling.</p>
