name: Prybar
type: titanGear
icon: crowbar
system:
  price: 100
  description: <p>A bent iron bar that persuades lids and doors.</p>
