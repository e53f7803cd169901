name: Rapid Strike
type: titanFeature
icon: quick-slash
system:
  key: rapidStrike
  class: mercenary
  level: 15
  triggers:
    - on: dropsFoe
      if:
        - { test: using, value: weapon }
      then:
        - { do: action, to: self, action: major, formula: "1" }
      limit: { uses: 1, per: turn }
  description: <p>Once a turn, a kill with a weapon gives you another major action.</p>
