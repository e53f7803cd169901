name: Second Breath
type: spell
icon: lungs
system:
  school: Life
  mp: 2
  action: minor
  range: 10
  healing: 1d6 + 2
  healingPool: vp
  description: <p>A friend across the room finds that they have more left than they thought. On the dying, it lends
    borrowed vigor.</p>
