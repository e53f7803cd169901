name: Phobia
type: injury
icon: screaming
system:
  key: phobia
  mental: true
  skill: mentalFortitude
  threshold: 15
  ailment: fear
  severity: 3
  description: <p>Meeting the danger again calls for an Average Mental Fortitude check, and a failure gives 3
    severity of Fear. Click the injury to roll it, and rename it for what is feared. Only therapy cures
    it.</p>
