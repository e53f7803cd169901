name: Bone Tip
type: mod
icon: fangs
system:
  price: 150
  modifiers:
    - kind: penetration
      value: 2
  description: <p>For a weapon. A sliver of Titan bone that steel seems to step aside for.</p>
