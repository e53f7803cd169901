name: Dread
type: spell
icon: spectre
system:
  school: Mind
  range: 10
  mp: 3
  ailment: fear
  severity: 5
  toll: exhaustion
  tollSeverity: 1
  description: <p>You show someone the thing that they think about at night. You have to look at it too.</p>
