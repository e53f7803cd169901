name: Courier Leathers
type: armor
icon: leather-vest
system:
  price: 120
  ar: 1
  sleepable: true
  description: <p>Scuffed at the elbows and knees, and soft enough to sleep in.</p>
