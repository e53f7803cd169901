name: Regrowth
type: spell
icon: regeneration
tint: healing
system:
  school: Life
  mp: 14
  actions: 3
  range: 1
  cures: true
  toll: exhaustion
  tollSeverity: 10
  description: <p>Over a long hour of work, you coax a body into growing back what it lost. It cures one injury
    and leaves you drained.</p>
