name: Mend Flesh
type: spell
icon: healing
system:
  school: Life
  range: 1
  mp: 3
  healing: 1d4 + Intuition/2
  healingPool: hp
  description: <p>A wound closes under your palm, and itches for days.</p>
