name: Medical Kit
type: titanGear
icon: first-aid-kit
tint: healing
system:
  price: 100
  consumable: true
  special: revive
  description: <p>Revives someone who is incapacitated, and is used up. Target them first.</p>
