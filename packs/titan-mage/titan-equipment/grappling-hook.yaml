name: Grappling Hook
type: titanGear
icon: grapple
system:
  price: 100
  description: <p>Three iron claws, with an eye for a rope.</p>
