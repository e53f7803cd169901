name: Padded Jacket
type: armor
icon: sleeveless-jacket
system:
  ar: 1
  sleepable: true
  price: 80
  description: <p>An example made for this system. It is not from the book.</p>
