name: Instant Arrows
type: titanSpell
icon: striking-arrows
system:
  magic: whisperer
  level: 1
  mp: 5
  action: major
  mostTargets: 1
  triggers:
    - on: uses
      then:
        - { do: attack, to: other }
  description: <p>Target an enemy, and make a ranged weapon attack on them as part of this action. The weapon
    reloads itself.</p>
