name: Quick Draw
type: titanFeature
icon: switch-weapon
system:
  key: quickDraw
  class: assassin
  level: 11
  description: <p>Switching weapons is free.</p>
