name: Arakin Scout
type: titanFoe
icon: spider-face
bars:
  - hp
system:
  size: medium
  classifier: arakin
  stats:
    power:
      value: 0
    reflex:
      value: 2
    presence:
      value: 0
    focus:
      value: 0
  hp:
    base: 5
  speed:
    base: 5
  defense:
    base: 0
items:
  - name: Shiv
    type: titanWeapon
    icon: plain-dagger
    system:
      damage: ~(2d4)
      range: 1
      equipped: true
  - name: Venom Gut
    type: titanFeature
    icon: claw-slashes
    system:
      key: venomGut
      description: <p>Poison heals it instead of harming it.</p>
