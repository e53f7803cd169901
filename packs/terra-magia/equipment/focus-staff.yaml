name: Focus Staff
type: weapon
icon: wizard-staff
system:
  price: 140
  damage: 1d6
  damageType: crushing
  stat: logic
  blocksEnergy: true
  description: <p>Ash wood round a copper core. It can turn a bolt aside, and it is also a good stick.</p>
