name: Barrel
type: titanGear
icon: barrel
system:
  price: 100
  description: <p>An oak cask that keeps water in, or out.</p>
