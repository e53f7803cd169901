name: Chainmail
type: titanArmor
icon: chain-mail
system:
  heavy: false
  defense: 0
  divisor: 4
  cap: 2
  speedPenalty: 1
  price: 750
  description: <p>A shirt of riveted rings that hangs to the thigh.</p>
