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
  description: <p>An example made for this system. It is not from the book.</p>
