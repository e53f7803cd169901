name: Speed Reading
type: titanEffect
icon: open-book
tint: whisperer
system:
  duration:
    value: 30
    unit: minutes
  description: <p>You read a language that you know as fast as your eyes move.</p>
