name: Stanch
type: spell
icon: bleeding-wound
tint: healing
system:
  school: Life
  mp: 1
  action: minor
  range: 1
  ailment: bleeding
  severity: -5
  description: <p>Blood slows, thickens and stays where it belongs.</p>
