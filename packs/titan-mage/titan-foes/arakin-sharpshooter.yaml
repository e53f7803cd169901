name: Arakin Sharpshooter
type: titanFoe
icon: spider-eye
tint: poison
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
      value: 2
    focus:
      value: 0
  hp:
    base: 5
  speed:
    base: 5
  defense:
    base: 0
items:
  - name: Bow
    type: titanWeapon
    icon: pocket-bow
    system:
      damage: ~(2d4) + 1
      range: 6
      equipped: true
  - name: Venom Gut
    type: titanFeature
    icon: stomach
    tint: poison
    system:
      key: venomGut
      description: <p>Poison heals it instead of harming it.</p>
