name: Docker's Sabre
type: weapon
icon: crescent-blade
system:
  price: 160
  damage: 1d6 + Power/2
  damageType: slashing
  stat: power
  description: <p>A heavy curved blade for cutting cargo nets, and whoever is stealing from them.</p>
