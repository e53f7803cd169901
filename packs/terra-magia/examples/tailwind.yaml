name: Tailwind
type: spell
icon: wind-slap
system:
  school: Air
  range: 10
  mp: 2
  action: minor
  rounds: 3
  grants:
    - kind: dice
      value: 1
      stat: swiftness
  description: <p>A breeze follows a friend about and helps with everything.</p>
