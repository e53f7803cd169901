name: Hatred Guard
type: titanSpell
icon: shield-reflect
system:
  magic: harvester
  level: 6
  mp: 10
  action: major
  souls: 1
  self: true
  boon:
    lasts: turn
    once: true
    exceptions:
      - { rule: offhandAlone, value: 1 }
    triggers:
      - on: isDamaged
        if:
          - { test: using, value: attack }
        then:
          - { do: damage, to: other, type: magic, formula: damage }
  description: <p>The first damage that you take before your next turn starts is also dealt back, as magic. It
    counts as a Block action.</p>
