name: Arakin Scout
type: titanFoe
icon: long-legged-spider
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
      value: 0
  hp:
    base: 5
  speed:
    base: 5
  defense:
    base: 0
  manner: huntsWeakest
  role: swarm
  biography: <p>A light-footed Arakin who runs ahead of the band, and strikes from the side.</p>
items:
  - name: Shiv
    type: titanWeapon
    icon: bone-knife
    system:
      damage: ~(2d4)
      range: 1
      equipped: true
      description: <p>A sliver of sharpened scrap.</p>
  - name: Venom Gut
    type: titanFeature
    icon: stomach
    tint: poison
    system:
      exceptions:
        - { rule: poisonHeals, value: 1 }
      description: <p>Poison heals it instead of harming it.</p>
