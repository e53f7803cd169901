name: Force Ward
type: spell
icon: magic-shield
system:
  school: Force
  range: 1
  mp: 2
  sustained: true
  grants:
    - kind: armor
      value: 2
  description: <p>The air thickens round a friend for as long as you hold it there.</p>
