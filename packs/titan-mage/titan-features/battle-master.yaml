name: Battle Master
type: titanFeature
icon: swordman
system:
  key: battleMaster
  class: mercenary
  level: 16
  description: <p>Your Weapon Attack makes two attacks.</p>
