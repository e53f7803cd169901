name: Signet Ring
type: titanGear
icon: skull-signet
system:
  price: 400
  description: <p>It presses its owner’s mark into wax.</p>
