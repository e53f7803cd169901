name: Damaged Leg
type: titanWound
icon: knee-bandage
system:
  key: leg
  speedPenalty: 2
  description: <p>Speed is 2 lower. A second one kills.</p>
