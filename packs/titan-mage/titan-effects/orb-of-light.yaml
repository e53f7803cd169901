name: Orb of Light
type: titanEffect
icon: sun
tint: whisperer
system:
  duration:
    value: 1
    unit: rounds
  outlastsTurn: true
  description: <p>Bright light reaches 8 tiles.</p>
