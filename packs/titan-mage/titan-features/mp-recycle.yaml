name: MP Recycle
type: titanFeature
icon: cycle
system:
  key: mpRecycle
  class: scholar
  level: 11
  triggers:
    - on: uses
      if:
        - { test: using, value: spell }
      then:
        - { do: heal, to: self, pool: mp, formula: 2d4 }
  description: <p>Every spell that you cast gives you 2d4 MP, after it is paid for.</p>
