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
  manner: keepsDistance
  role: archer
  biography: <p>An Arakin archer who stays behind the warriors.</p>
items:
  - name: Bow
    type: titanWeapon
    icon: pocket-bow
    system:
      damage: ~(2d4) + 1
      range: 6
      equipped: true
      description: <p>A short bow that is strung with silk.</p>
  - name: Venom Gut
    type: titanFeature
    icon: stomach
    tint: poison
    system:
      exceptions:
        - { rule: poisonHeals, value: 1 }
      description: <p>Poison heals it instead of harming it.</p>
