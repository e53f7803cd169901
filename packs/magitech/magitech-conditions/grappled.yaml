name: Grappled
type: magitechEffect
icon: grab
system:
  modifiers:
    - kind: defense
      value: -1
  check:
    attribute: strength
    difficulty: 1
  description: <p>Something has hold of you, and you cannot move away.</p>
