name: Mend Flesh
type: spell
icon: healing
system:
  school: Life
  range: 1
  mp: 3
  healing: 1d4 + Intuition/2
  healingPool: hp
  description: <p>An example made for this system. It is not from the book.</p>
