name: Steady Heart
type: spell
icon: inner-self
system:
  school: Mind
  mp: 1
  action: minor
  range: 10
  ailment: fear
  severity: -5
  rounds: 10
  grants:
    - kind: dice
      value: 1
      skill: mentalFortitude
  description: <p>You lend someone your own calm until theirs comes back.</p>
