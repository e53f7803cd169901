name: Dazzle
type: spell
icon: sunbeams
system:
  school: Mind
  mp: 2
  range: 10
  saveSkill: mentalFortitude
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.blinded000000000
      rounds: 1
  description: <p>A flash that only one person sees, and goes on seeing.</p>
