name: Scalding Fan
type: spell
icon: fire-wave
system:
  school: Fire
  mp: 4
  actions: 2
  area:
    shape: cone
    size: 5
  damage: (2 + extraMp)d6
  damageType: fire
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  mostExtraMp: 2
  description: <p>A sheet of flame spreads from your open hand. Check where your friends are standing first.</p>
