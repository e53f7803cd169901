name: Flourish Strike
type: titanFeature
icon: spinning-sword
system:
  key: flourishStrike
  class: assassin
  level: 7
  description: <p>Once a turn, a critical weapon attack gives you another minor action, which must differ from
    your other one.</p>
