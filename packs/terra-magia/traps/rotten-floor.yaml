name: Rotten Floor
type: trap
icon: falling
system:
  damage: 2d6
  damageType: crushing
  saveSkill: gymnastics
  saveThreshold: 15
  saveEffect: none
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.prone00000000000
      rounds: 1
  description: <p>Old planks lie over a four-metre drop. An Easy Investigation check shows that they will not hold.</p>
