name: Squirrel
type: titanFoe
icon: squirrel
bars:
  - hp
system:
  size: small
  classifier: critter
  stats:
    power:
      value: 0
    reflex:
      value: 1
    presence:
      value: 0
    focus:
      value: 0
  hp:
    base: 3
  speed:
    base: 5
  defense:
    base: 0
  manner: fleesWhenHurt
  role: swarm
  biography: <p>A squirrel. It is no threat to anyone, and does not seem to know that.</p>
items:
  - name: Climb
    type: titanFeature
    icon: tree-branch
    system:
      action: major
      description: <p>It scales structures at its speed.</p>
