name: Rotting Zombie
type: titanFoe
icon: shambling-zombie
tint: harvester
bars:
  - hp
system:
  size: medium
  classifier: undead
  stats:
    power:
      value: 2
    reflex:
      value: 0
    presence:
      value: 0
    focus:
      value: 0
  hp:
    base: 5
  speed:
    base: 4
  defense:
    base: 0
  manner: merciless
  role: brute
  biography: <p>A corpse that keeps coming for a moment after it should have stopped.</p>
items:
  - name: Bite
    type: titanWeapon
    icon: fangs
    system:
      damage: ~(2d4)
      range: 1
      equipped: true
      natural: true
      description: <p>Its teeth are loose, but there are enough of them.</p>
  - name: Infect
    type: titanFeature
    icon: biohazard
    tint: poison
    system:
      mostTargets: 1
      action: major
      condition: exhausted
      conditionTurns: "1"
      save:
        stat: power
        difficulty: 5
      range: 1
      description: <p>The target makes a check against 5. On a failure it is Exhausted until its next turn ends.
        The rules name no stat, so Power is our choice.</p>
  - name: Undead Fortitude
    type: titanFeature
    icon: half-dead
    system:
      exceptions:
        - { rule: lingers, value: 1 }
      description: <p>At 0 HP it lasts until its next turn ends.</p>
