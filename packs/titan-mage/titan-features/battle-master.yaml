name: Battle Master
type: titanFeature
icon: master-of-arms
system:
  key: battleMaster
  class: mercenary
  level: 16
  exceptions:
    - { rule: attacks, value: 2 }
  description: <p>Your Weapon Attack makes two attacks.</p>
