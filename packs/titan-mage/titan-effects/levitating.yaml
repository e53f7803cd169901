name: Levitating
type: titanEffect
icon: feather
tint: whisperer
system:
  duration:
    value: 1
    unit: rounds
  outlastsTurn: true
  description: <p>You float 1 tile up, and can still move.</p>
