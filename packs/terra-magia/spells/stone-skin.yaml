name: Stone Skin
type: spell
icon: stone-pile
tint: armor
system:
  school: Force
  mp: 3
  range: 1
  sustained: true
  grants:
    - kind: armor
      value: 3
    - kind: speed
      value: -1
  description: <p>Grey plates creep over the skin. They last as long as you keep your mind on them.</p>
