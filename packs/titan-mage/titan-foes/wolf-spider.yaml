name: Wolf Spider
type: titanFoe
icon: spider-alt
bars:
  - hp
system:
  size: medium
  classifier: beast
  stats:
    power:
      value: 1
    reflex:
      value: 1
    presence:
      value: 1
    focus:
      value: 0
  hp:
    base: 15
  speed:
    base: 6
  defense:
    base: 1
  manner: huntsWeakest
  role: swarm
  biography: <p>A hunting spider that runs its prey down.</p>
items:
  - name: Bite
    type: titanWeapon
    icon: insect-jaws
    system:
      damage: ~(2d4) + 1
      range: 1
      equipped: true
      natural: true
      description: <p>Two curved fangs.</p>
  - name: Venom Strike
    type: titanFeature
    icon: chemical-drop
    tint: poison
    system:
      triggers:
        - on: hits
          if:
            - { test: using, value: weapon }
            - { of: other, test: has, value: grappled }
          then:
            - { do: effect, to: other, effect: poisoned, formula: "1" }
      description: <p>Its bite also poisons a target that is caught in a web. Any Grappled target counts, which is our choice.</p>
