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
  description: <p>An example made for this system. It is not from the book.</p>
