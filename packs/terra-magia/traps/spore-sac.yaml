name: Spore Sac
type: trap
icon: spotted-mushroom
tint: poison
system:
  area:
    shape: burst
    size: 2
  saveSkill: stamina
  saveThreshold: 15
  saveEffect: half
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.poisoned00000000
      severity: 4
  description: <p>A grey bladder on the wall bursts when something warm goes by. Fire destroys it safely.</p>
