name: Arakin Warrior
type: titanFoe
icon: angular-spider
tint: poison
bars:
  - hp
system:
  size: medium
  classifier: arakin
  stats:
    power:
      value: 2
    reflex:
      value: 2
    presence:
      value: 0
    focus:
      value: 0
  hp:
    base: 7
  speed:
    base: 5
  defense:
    base: 1
  manner: closesIn
  role: brute
  biography: <p>An Arakin who holds the front of the band.</p>
items:
  - name: Dagger
    type: titanWeapon
    icon: plain-dagger
    system:
      damage: ~(2d4) + 1
      range: 1
      equipped: true
      description: <p>A plain blade, well used.</p>
  - name: Venom Vial
    type: titanFeature
    icon: poison-bottle
    tint: poison
    system:
      action: major
      uses: 1
      self: true
      boon:
        lasts: use
        triggers:
          - on: hits
            if:
              - { test: using, value: weapon }
            then:
              - { do: effect, to: other, effect: poisoned, formula: "2" }
      description: <p>Its next attack also gives Poisoned (2).</p>
  - name: Venom Gut
    type: titanFeature
    icon: stomach
    tint: poison
    system:
      exceptions:
        - { rule: poisonHeals, value: 1 }
      description: <p>Poison heals it instead of harming it.</p>
