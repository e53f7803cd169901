name: Charged Grip
type: spell
icon: bolt-spell-cast
system:
  school: Electricity
  mp: 2
  action: minor
  range: 1
  rounds: 3
  grants:
    - kind: damage
      value: 2
  description: <p>Sparks crawl over a friend’s hands and down whatever they are holding.</p>
