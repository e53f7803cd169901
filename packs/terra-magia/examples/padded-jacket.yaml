name: Padded Jacket
type: armor
icon: sleeveless-jacket
system:
  ar: 1
  sleepable: true
  price: 80
  description: <p>It turns a knife, keeps out the rain and makes a fair pillow.</p>
