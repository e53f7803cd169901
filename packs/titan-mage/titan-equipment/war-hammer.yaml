name: War Hammer
type: titanWeapon
icon: warhammer
system:
  damage: ~(2d8) + Power/4 + 4
  family: hammer
  hands: 2
  range: 1
  price: 1000
  rarity: rare
  requires:
    power: 4
  description: <p>A great steel head that lands hard even on a poor swing.</p>
