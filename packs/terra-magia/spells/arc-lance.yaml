name: Arc Lance
type: spell
icon: lightning-branches
system:
  school: Electricity
  mp: 6
  actions: 2
  area:
    shape: line
    size: 12
  damage: (3 + extraMp)d6
  damageType: electricity
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  mostExtraMp: 3
  description: <p>Lightning leaves your fingers and goes through everyone in a straight line.</p>
