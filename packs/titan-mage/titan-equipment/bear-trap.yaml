name: Bear Trap
type: titanGear
icon: wolf-trap
system:
  price: 50
  description: <p>Iron jaws on a spring, with a chain and a stake.</p>
