name: Knit Wounds
type: spell
icon: heart-plus
system:
  school: Life
  mp: 3
  range: 1
  healing: (1 + extraMp)d6 + Intuition/2
  healingPool: hp
  mostExtraMp: 2
  description: <p>You hold the edges of a wound together and remind them that they were one piece. Any HP that it
    restores ends dying.</p>
