name: Steam Vent
type: trap
icon: smoking-volcano
system:
  area:
    shape: line
    size: 6
  damage: 2d8
  damageType: fire
  saveSkill: dodge
  saveThreshold: 15
  saveEffect: half
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.blinded000000000
      rounds: 1
  description: <p>The Titan still breathes out here, about once a minute. An Average Intuition check gets the rhythm.</p>
