name: Arc Fence
type: trap
icon: electrical-resistance
system:
  damage: 2d6
  damageType: electricity
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  description: <p>Two copper posts face each other across a passage. An Average Awareness check notices the smell
    of ozone, and an Average Tech Use check grounds them.</p>
