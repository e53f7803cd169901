name: Titan Glare
type: spell
icon: radioactive
system:
  school: Radiation
  mp: 5
  actions: 2
  range: 15
  damage: 3d6
  damageType: radiation
  saveSkill: stamina
  saveThreshold: 15
  saveEffect: half
  toll: exhaustion
  tollSeverity: 1
  description: <p>For an instant you shine with the light that leaks from a Titan’s heart. It passes through armor,
    and it wears you out.</p>
