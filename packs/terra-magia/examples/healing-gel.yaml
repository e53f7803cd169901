name: Healing Gel
type: gear
icon: health-potion
system:
  consumable: true
  action: major
  healing: 1d4 + 1
  healingPool: hp
  price: 50
  range: 1
  description: <p>It is cold, green and smells of mint. Target someone to use it on them.</p>
