name: Rapid Strike
type: titanFeature
icon: quick-slash
system:
  key: rapidStrike
  class: mercenary
  level: 15
  description: <p>Once a turn, a kill with a weapon gives you another major action.</p>
