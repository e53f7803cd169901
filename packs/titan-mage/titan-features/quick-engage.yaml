name: Quick Engage
type: titanFeature
icon: swordman
system:
  key: quickEngage
  class: mercenary
  level: 9
  description: <p>Your first Engage of each turn is free.</p>
