name: Chainweave Coat
type: armor
icon: chain-mail
system:
  price: 300
  ar: 2
  description: <p>A long coat with fine steel rings knitted into the wool.</p>
