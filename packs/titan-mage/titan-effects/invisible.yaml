name: Invisible
type: titanEffect
icon: invisible
tint: whisperer
system:
  duration:
    value: 1
    unit: rounds
  outlastsTurn: true
  description: <p>You cannot be attacked unless you are found or revealed.</p>
