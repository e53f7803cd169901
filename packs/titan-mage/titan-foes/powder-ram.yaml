name: Powder Ram
type: titanFoe
icon: ram-profile
tint: fire
bars:
  - hp
system:
  size: medium
  classifier: beast
  stats:
    power:
      value: 3
    reflex:
      value: 0
    presence:
      value: 0
    focus:
      value: 0
  hp:
    base: 15
  speed:
    base: 5
  defense:
    base: 0
  manner: closesIn
  role: brute
  biography: <p>A thick-skulled ram that settles every question by charging at it.</p>
items:
  - name: Headbutt
    type: titanWeapon
    icon: bull-horns
    system:
      damage: ~(2d4)
      range: 1
      equipped: true
      natural: true
      description: <p>It lowers its horns and runs.</p>
  - name: Powder Charge
    type: titanWeapon
    icon: charging-bull
    system:
      damage: ~(d4,d6)
      range: 1
      equipped: true
      natural: true
      description: <p>Only after moving in a straight line this turn.</p>
  - name: Powder Build Up
    type: titanFeature
    icon: powder
    tint: fire
    system:
      mostTargets: 1
      action: major
      damage: 1d6
      recharge: { kind: rounds, value: 2, wait: 3 }
      range: 1
      description: <p>It is primed at the end of every second turn. Its next charge deals this damage instead, and
        unprimes it.</p>
