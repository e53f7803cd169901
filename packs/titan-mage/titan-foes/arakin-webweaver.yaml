name: Arakin Webweaver
type: titanFoe
icon: hanging-spider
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
      value: 0
    focus:
      value: 2
  hp:
    base: 5
  speed:
    base: 5
  defense:
    base: 0
  manner: keepsDistance
  role: caster
  biography: <p>The caster of an Arakin band, who hinders foes for the others to finish.</p>
items:
  - name: Quarterstaff
    type: titanWeapon
    icon: bo
    system:
      damage: ~(2d4)
      range: 1
      equipped: true
      description: <p>A long pole with web wound round one end.</p>
  - name: Sticky Web
    type: titanFeature
    icon: spider-web
    system:
      mostTargets: 1
      action: major
      uses: 2
      condition: grappled
      range: 5
      description: <p>A target within 5 tiles is Grappled until it spends a major action.</p>
  - name: Venom Gut
    type: titanFeature
    icon: stomach
    tint: poison
    system:
      exceptions:
        - { rule: poisonHeals, value: 1 }
      description: <p>Poison heals it instead of harming it.</p>
