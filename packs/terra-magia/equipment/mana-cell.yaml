name: Mana Cell
type: gear
icon: battery-100
tint: magic
system:
  price: 80
  consumable: true
  action: minor
  range: 1
  healing: 1d6 + 2
  healingPool: mp
  description: <p>Bite the contacts. It tastes of thunderstorms.</p>
