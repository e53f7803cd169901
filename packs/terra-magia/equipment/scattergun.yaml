name: Scattergun
type: weapon
icon: sawed-off-shotgun
system:
  price: 380
  damage: 1d8 + 1
  damageType: crushing
  stat: power
  ranged: true
  area:
    shape: cone
    size: 4
  twoHanded: true
  level: 2
  ammunition: Shot Shell
  description: <p>It hits everything in a doorway. Each shot uses one Shot Shell.</p>
