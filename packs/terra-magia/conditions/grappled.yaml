name: Grappled
type: effect
icon: grab
system:
  modifiers:
    - kind: speed
      value: -99
    - kind: dice
      value: -1
      skill: dodge
  check:
    skill: athletics
    threshold: 15
  description: <p>Something has hold of you. End this if it lets go.</p>
