name: Flourish Strike
type: titanFeature
icon: spinning-sword
system:
  key: flourishStrike
  class: assassin
  level: 7
  triggers:
    - on: hits
      if:
        - { test: using, value: critical }
      then:
        - { do: action, to: self, action: minor, formula: "1" }
      limit: { uses: 1, per: turn }
  description: <p>Once a turn, a critical weapon attack gives you another minor action, which must differ from
    your other one.</p>
