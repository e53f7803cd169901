name: Soap (mouse shaped)
type: titanGear
icon: seated-mouse
system:
  price: 30
  description: <p>It is soap, and it is shaped like a mouse.</p>
