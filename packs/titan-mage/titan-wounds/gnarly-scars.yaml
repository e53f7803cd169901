name: Gnarly Scars
type: titanWound
icon: scar-wound
system:
  key: scars
  halvesHp: true
  description: <p>Maximum HP is halved, at this and every later level. A second one kills.</p>
